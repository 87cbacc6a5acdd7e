#pragma once

#include "widgets/jigsaw/board_canvas.h"

namespace beetledeck::jigsaw::ui {

/// A click selects a cell or a fragment, Ctrl+click adds or removes one tile, and a double click selects a group.
class SelectTool : public MouseTool {
public:
    SelectTool(const BoardCanvas& canvas, BoardEditModel& editModel) : m_canvas(canvas), m_editModel(editModel) {}

    bool click(const QMouseEvent& event) override;
    bool doubleClick(const QMouseEvent& event) override;

private:
    const BoardCanvas& m_canvas;
    BoardEditModel& m_editModel;
};

} // namespace beetledeck::jigsaw::ui
