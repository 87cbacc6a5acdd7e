#include "widgets/heist/tools/band_tool.h"

#include "widgets/heist/city_map.h"

#include <QMouseEvent>
#include <QPainter>

namespace beetledeck::heist::ui {

void BandTool::arm(bool armed)
{
    m_armed = armed;
    m_start.reset();
}

void BandTool::markCorner(Cell corner)
{
    if (m_start)
        finish(corner);
    else
        m_start = corner;
    m_map.update();
}

bool BandTool::click(const QMouseEvent& event)
{
    if (const auto cell = m_map.scene().cellAt(event.position()); cell && m_armed) {
        markCorner(*cell);
        return true;
    }
    return m_armed;
}

bool BandTool::beginDrag(QPointF start, Qt::KeyboardModifiers modifiers)
{
    if (!m_armed && !modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
        return false;
    m_wantsBanks = modifiers.testFlag(Qt::ControlModifier);
    m_start = m_map.scene().nearestCell(start);
    return true;
}

void BandTool::dragTo(QPointF screen, bool released)
{
    const Cell end = m_map.scene().nearestCell(screen);
    m_map.pointAt(end);
    if (released && m_start)
        finish(end);
}

void BandTool::paint(QPainter& painter, const Theme& theme)
{
    if (!m_start || !m_map.scene().aim())
        return;
    painter.setPen(QPen(theme.ours, 1));
    painter.setBrush(translucent(theme.ours, 0.15));
    painter.drawRect(m_map.scene().rectOf(areaBetween(*m_start, *m_map.scene().aim())));
}

void BandTool::finish(Cell end)
{
    const Area area = areaBetween(std::exchange(m_start, std::nullopt).value(), end);
    if (m_armed) {
        m_map.setPickingArea(false);
        emit m_map.areaChosen(area);
        return;
    }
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
