#pragma once

#include "widgets/jigsaw/drawing/board_viewport.h"

namespace beetledeck::jigsaw::ui {

/// A line around the selection, and the cursor.
class SelectionLayer : public MapLayer {
public:
    explicit SelectionLayer(BoardViewport& canvas);

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardViewport& m_canvas;
    std::vector<Edge> m_rim;
};

} // namespace beetledeck::jigsaw::ui
