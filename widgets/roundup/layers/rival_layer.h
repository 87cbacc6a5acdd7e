#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// Rivals' cages, and while the tool is a cage, the risk of finding one in each tempting cave.
class RivalLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
};

} // namespace beetledeck::roundup::ui
