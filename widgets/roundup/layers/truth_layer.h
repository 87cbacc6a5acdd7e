#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// Every team's cage, closures and catch in the last move, in the team's colour.
class TruthLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
};

} // namespace beetledeck::roundup::ui
