#include "widgets/roundup/tools/tools.h"

namespace beetledeck::roundup::ui {

bool MoveTool::beginDrag(QPointF start, Qt::KeyboardModifiers /*modifiers*/)
{
    // The drag must start on the cave as it is drawn, or a crowded map would have no free space to pan from.
    constexpr double slack = 2;
    const auto cave = m_canvas.caveAt(start, slack);
    m_dragged = cave.value_or(Cave());
    return cave && QLineF(m_canvas.screenPlace(*cave), start).length() <= m_canvas.caveRadius(*cave) + slack;
}

void MoveTool::dragTo(QPointF screen, bool /*released*/)
{
    m_move(m_dragged, m_canvas.toWorld(screen));
}

} // namespace beetledeck::roundup::ui
