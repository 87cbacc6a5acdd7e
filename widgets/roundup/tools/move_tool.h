#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// Drags a cave to another place on the map.
class MoveTool : public CaveCanvasPart<MouseTool> {
public:
    using MoveCave = std::function<void(Cave cave, QPointF world, bool released)>;

    MoveTool(const CaveCanvas& canvas, MoveCave move) : CaveCanvasPart(canvas), m_move(std::move(move)) {}

    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;

private:
    MoveCave m_move;
    Cave m_dragged;
};

} // namespace beetledeck::roundup::ui
