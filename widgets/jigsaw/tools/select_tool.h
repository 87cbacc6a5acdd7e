#pragma once

#include "widgets/jigsaw/drawing/board_viewport.h"

namespace beetledeck::jigsaw::ui {

/// A click selects a cell or a fragment, Ctrl+click adds or removes one tile, and a double click selects a group.
class SelectTool : public MouseTool {
public:
    SelectTool(const BoardViewport& canvas, BoardEditModel& editModel) : m_canvas(canvas), m_editModel(editModel) {}

    bool click(const QMouseEvent& event) override;
    bool doubleClick(const QMouseEvent& event) override;

private:
    const BoardViewport& m_canvas;
    BoardEditModel& m_editModel;
};

} // namespace beetledeck::jigsaw::ui
