#pragma once

#include "widgets/jigsaw/drawing/board_viewport.h"

namespace beetledeck::jigsaw::ui {

/// Who placed each tile: a bar along its foot, divided among the teams that shared its point.
class TruthLayer : public MapLayer {
public:
    explicit TruthLayer(const BoardViewport& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardViewport& m_canvas;
};

} // namespace beetledeck::jigsaw::ui
