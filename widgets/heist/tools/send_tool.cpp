#include "widgets/heist/tools/tools.h"

#include <QMouseEvent>
#include <QPainter>

namespace beetledeck::heist::ui {

bool SendTool::click(const QMouseEvent& event)
{
    const auto cell = m_map.scene().cellAt(event.position());
    if (!cell || event.button() == Qt::MiddleButton)
        return false;
    m_map.placeCursor(cell);
    emit m_map.cellChosen(*cell, event.modifiers().testFlag(Qt::ShiftModifier));
    return true;
}

void SendTool::hover(std::optional<QPointF> screen)
{
    m_map.pointAt(screen ? m_map.scene().cellAt(*screen) : std::nullopt);
}

void SendTool::paint(QPainter& painter, const Theme& theme)
{
    const CityScene& scene = m_map.scene();
    if (!scene.pointed || (scene.teams.empty() && !m_map.picksArea()))
        return;
    painter.setPen(QPen(theme.ours, 1));
    painter.setBrush(translucent(theme.ours, 0.15));
    painter.drawRect(scene.rectOf({*scene.pointed, *scene.pointed}));
}

} // namespace beetledeck::heist::ui
