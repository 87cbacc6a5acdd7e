#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// Aims the scene's tool at what is under the pointer, and uses it on a left click.
class OrderTool : public CaveCanvasPart<MouseTool> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    bool click(const QMouseEvent& event) override;
    void hover(std::optional<QPointF> screen) override;
    void paint(QPainter& painter, const Theme& theme) override;
};

} // namespace beetledeck::roundup::ui
