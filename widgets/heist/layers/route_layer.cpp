#include "widgets/common/marks.h"
#include "widgets/heist/layers/layers.h"

namespace beetledeck::heist::ui {

void RouteLayer::paint(QPainter& painter, const Theme& theme)
{
    painter.setBrush(Qt::NoBrush);
    for (const auto& [id, team] : m_scene.state().teams())
        paintTeam(painter, theme, team);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Job& job : m_scene.state().jobs()) {
        painter.setPen(QPen(theme.ours, 0, Qt::DotLine));
        if (job.assignment.kind == Assignment::Kind::Explore)
            painter.drawRect(m_scene.rectOf(job.assignment.area));
        else
            paintLoop(painter, job.assignment.stops, painter.pen());
    }
}

void RouteLayer::paintTeam(QPainter& painter, const Theme& theme, const Team& team) const
{
    const bool selected = m_scene.teams.contains(team.id);
    if (!selected && !team.held && !m_scene.showsRoutes)
        return;
    // Wide, smooth lines for sixty long routes would take most of a frame.
    const bool emphasised = selected && m_scene.teams.size() <= 4;
    const QPen faint(mixed(theme.ground, theme.ours, selected || team.held ? 0.9 : 0.45), 0);
    painter.setRenderHint(QPainter::Antialiasing, emphasised || team.assignment);
    if (emphasised)
        paintWay(painter, team.cell, std::vector(team.trail.rbegin(), team.trail.rend()),
                 QPen(theme.faint, 0, Qt::DotLine));
    if (team.assignment && team.assignment->kind == Assignment::Kind::Tour) {
        paintLoop(painter, team.assignment->stops, faint);
    } else if (team.assignment && team.assignment->kind == Assignment::Kind::Explore && !team.assignment->homeward) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(faint.color(), 0, Qt::DashLine));
        painter.drawRect(m_scene.rectOf(team.assignment->area));
    }
    std::vector<Cell> stops = m_scene.stopsOf(team);
    if (!selected && stops.size() > 1 && (!team.assignment || team.assignment->kind == Assignment::Kind::Tour))
        stops.resize(1);
    // The ways of the pilot's scouts, and those that lead home, would only clutter the map.
    if (!selected && !team.held && (stops.empty() || !m_scene.state().bankAt(stops.front())))
        return;
    paintWay(painter, team.cell, stops,
             emphasised ? QPen(theme.ours, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin) : faint);
}

void RouteLayer::paintLoop(QPainter& painter, const std::vector<Cell>& banks, const QPen& pen) const
{
    std::vector<Cell> stops = banks;
    stops.push_back(m_scene.city().nest);
    paintWay(painter, stops.back(), stops, pen);
}

void RouteLayer::paintWay(QPainter& painter, Cell from, std::span<const Cell> stops, const QPen& pen) const
{
    QPolygonF points{m_scene.place(from)};
    for (const Cell stop : stops)
        points << m_scene.place(stop);
    painter.setPen(pen);
    painter.drawPolyline(points);
}

} // namespace beetledeck::heist::ui
