#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// The text labels on the map. The most important are drawn first, since a label that finds no room is dropped.
class CalloutLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
};

} // namespace beetledeck::roundup::ui
