#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// Our cage and closures: those in place, planned, proposed and waiting, and the one pointed at in the list of orders.
class OrderLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;

private:
    void pointOut(QPainter& painter, const Operation& operation, const Theme& theme) const;
};

} // namespace beetledeck::roundup::ui
