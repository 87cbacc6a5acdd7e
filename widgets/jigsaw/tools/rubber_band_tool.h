#pragma once

#include "widgets/jigsaw/drawing/board_viewport.h"

namespace beetledeck::jigsaw::ui {

/// Shift+drag selects the tiles in a rectangle.
class RubberBandTool : public MouseTool {
public:
    RubberBandTool(const BoardViewport& canvas, BoardEditModel& editModel) : m_canvas(canvas), m_editModel(editModel) {}

    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardViewport& m_canvas;
    BoardEditModel& m_editModel;
    std::optional<QLineF> m_band;
};

} // namespace beetledeck::jigsaw::ui
