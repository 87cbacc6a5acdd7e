#pragma once

#include "widgets/jigsaw/board_canvas.h"

namespace beetledeck::jigsaw::ui {

/// A line around the selection, and the cursor.
class SelectionLayer : public MapLayer {
public:
    explicit SelectionLayer(BoardCanvas& canvas);

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardCanvas& m_canvas;
    std::vector<Edge> m_rim;
};

} // namespace beetledeck::jigsaw::ui
