#include "widgets/heist/tools/tools.h"

#include <QMouseEvent>
#include <QPainter>

namespace beetledeck::heist::ui {

bool RubberBandTool::click(const QMouseEvent& event)
{
    if (!m_map.picksArea())
        return false;
    if (const auto cell = m_map.scene().cellAt(event.position()))
        m_map.markCorner(*cell);
    return true;
}

bool RubberBandTool::beginDrag(QPointF start, Qt::KeyboardModifiers modifiers)
{
    if (!m_map.picksArea() && !modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
        return false;
    m_wantsBanks = modifiers.testFlag(Qt::ControlModifier);
    m_map.setFirstCorner(m_map.scene().nearestCell(start));
    return true;
}

void RubberBandTool::dragTo(QPointF screen, bool released)
{
    const Cell end = m_map.scene().nearestCell(screen);
    m_map.pointAt(end);
    const std::optional<Cell> start = m_map.firstCorner();
    if (!released || !start)
        return;
    if (m_map.picksArea()) {
        m_map.markCorner(end);
    } else {
        m_map.setFirstCorner(std::nullopt);
        selectIn(areaBetween(*start, end));
    }
}

void RubberBandTool::paint(QPainter& painter, const Theme& theme)
{
    if (!m_map.firstCorner() || !m_map.scene().activeCell())
        return;
    painter.setPen(QPen(theme.ours, 1));
    painter.setBrush(translucent(theme.ours, 0.15));
    painter.drawRect(m_map.scene().rectOf(areaBetween(*m_map.firstCorner(), *m_map.scene().activeCell())));
}

void RubberBandTool::selectIn(Area area)
{
    std::set<TeamId> teams;
    for (const auto& [id, team] : m_map.scene().state().teams()) {
        if (area.contains(team.cell))
            teams.insert(id);
    }
    std::set<Cell> banks;
    for (const Bank& bank : m_map.scene().state().banks()) {
        if (area.contains(bank.cell))
            banks.insert(bank.cell);
    }
    if (m_wantsBanks || (teams.empty() && !banks.empty()))
        m_map.selectBanks(std::move(banks));
    else
        m_map.select(std::move(teams));
}

} // namespace beetledeck::heist::ui
