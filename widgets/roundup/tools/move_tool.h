#pragma once

#include "games/roundup/model/cave_graph.h"
#include "widgets/common/canvas_parts.h"

namespace beetledeck::roundup::ui {

class CaveMap;

/// Drags a cave to another place on the map.
class MoveTool : public MouseTool {
public:
    explicit MoveTool(CaveMap& map) : m_map(map) {}

    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;

private:
    CaveMap& m_map;
    Cave m_dragged;
};

} // namespace beetledeck::roundup::ui
