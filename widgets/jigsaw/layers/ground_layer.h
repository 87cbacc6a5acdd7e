#pragma once

#include "widgets/jigsaw/drawing/board_viewport.h"

namespace beetledeck::jigsaw::ui {

/// The table's surface, and the frame of the board.
class GroundLayer : public MapLayer {
public:
    explicit GroundLayer(const BoardViewport& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    void paintDots(QPainter& painter, const Theme& theme) const;

    const BoardViewport& m_canvas;
};

} // namespace beetledeck::jigsaw::ui
