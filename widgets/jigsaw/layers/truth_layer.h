#pragma once

#include "widgets/jigsaw/board_canvas.h"

namespace beetledeck::jigsaw::ui {

/// Who placed each tile: a bar along its foot, divided among the teams that shared its point.
class TruthLayer : public MapLayer {
public:
    explicit TruthLayer(const BoardCanvas& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardCanvas& m_canvas;
};

} // namespace beetledeck::jigsaw::ui
