#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// As a turn begins, the coors run along the tunnels that they likely took. Those that we caught are blue.
class MotionLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
};

} // namespace beetledeck::roundup::ui
