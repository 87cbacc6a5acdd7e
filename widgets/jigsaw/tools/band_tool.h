#pragma once

#include "widgets/jigsaw/board_canvas.h"

namespace beetledeck::jigsaw::ui {

/// Shift+drag selects the tiles in a rectangle.
class BandTool : public MouseTool {
public:
    BandTool(const BoardCanvas& canvas, Bench& bench) : m_canvas(canvas), m_bench(bench) {}

    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardCanvas& m_canvas;
    Bench& m_bench;
    std::optional<QLineF> m_band;
};

} // namespace beetledeck::jigsaw::ui
