#include "widgets/roundup/tools/move_tool.h"

#include "widgets/roundup/cave_map.h"

namespace beetledeck::roundup::ui {

bool MoveTool::beginDrag(QPointF start, Qt::KeyboardModifiers /*modifiers*/)
{
    // Only the cave as it is drawn, or a crowded map would leave nowhere to pan from.
    constexpr double slack = 2;
    const auto cave = m_map.caveAt(start, slack);
    m_dragged = cave.value_or(Cave());
    return cave && QLineF(m_map.screenPlace(*cave), start).length() <=
                       m_map.caveRadius(m_map.scene().heat().level(*cave)) + slack;
}

void MoveTool::dragTo(QPointF screen, bool released)
{
    m_map.moveCave(m_dragged, m_map.toWorld(screen), released);
}

} // namespace beetledeck::roundup::ui
