#pragma once

#include "widgets/jigsaw/drawing/board_viewport.h"

namespace beetledeck::jigsaw::ui {

/// A line around the pins, the numbers of the next few, and a cross where tiles are ruled out.
class PinLayer : public MapLayer {
public:
    explicit PinLayer(BoardViewport& canvas);

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardViewport& m_canvas;
    std::optional<std::vector<Edge>> m_rim;
};

} // namespace beetledeck::jigsaw::ui
