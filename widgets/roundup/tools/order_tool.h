#pragma once

#include "widgets/common/canvas_parts.h"

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// Aims the scene's tool at what is under the pointer, and uses it on a left click.
class OrderTool : public MouseTool {
public:
    explicit OrderTool(const CaveCanvas& canvas) : m_canvas(canvas) {}

    bool click(const QMouseEvent& event) override;
    void hover(std::optional<QPointF> screen) override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    const CaveCanvas& m_canvas;
};

} // namespace beetledeck::roundup::ui
