#pragma once

#include "games/roundup/model/protocol.h"
#include "widgets/common/canvas_parts.h"

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// Our cage and closures: those in place, planned, proposed and waiting, and the one pointed at in the list of orders.
class OrderLayer : public MapLayer {
public:
    explicit OrderLayer(const CaveCanvas& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    void pointOut(QPainter& painter, const Operation& operation, const Theme& theme) const;

    const CaveCanvas& m_canvas;
};

} // namespace beetledeck::roundup::ui
