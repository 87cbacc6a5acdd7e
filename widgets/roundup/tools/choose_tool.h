#pragma once

#include "widgets/common/canvas_parts.h"

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// A right click chooses a cave for the focus, at no cost; beside the caves, it lets the choice go.
class ChooseTool : public MouseTool {
public:
    explicit ChooseTool(const CaveCanvas& canvas) : m_canvas(canvas) {}

    bool click(const QMouseEvent& event) override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    const CaveCanvas& m_canvas;
};

} // namespace beetledeck::roundup::ui
