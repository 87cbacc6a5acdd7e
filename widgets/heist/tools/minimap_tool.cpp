#include "widgets/heist/tools/tools.h"

#include <QMouseEvent>

namespace beetledeck::heist::ui {

bool MinimapTool::click(const QMouseEvent& event)
{
    if (!beginDrag(event.position(), {}))
        return false;
    dragTo(event.position(), true);
    return true;
}

bool MinimapTool::beginDrag(QPointF start, Qt::KeyboardModifiers /*modifiers*/)
{
    return m_map.minimapRect().contains(start);
}

void MinimapTool::dragTo(QPointF screen, bool /*released*/)
{
    const QRectF& known = m_map.scene().known;
    if (const QRectF area = m_map.minimapRect(); !area.isEmpty())
        m_map.centreOn(known.topLeft() + (screen - area.topLeft()) * known.width() / area.width());
}

} // namespace beetledeck::heist::ui
