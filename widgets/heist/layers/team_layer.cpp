#include "widgets/heist/layers/layers.h"
#include "widgets/heist/scene/city_marks.h"
#include "widgets/heist/scene/city_texts.h"

namespace beetledeck::heist::ui {

void TeamLayer::paint(QPainter& painter, const Theme& theme)
{
    constexpr int loadSteps = 16;
    if (m_scene.teams.size() == 1)
        labelStops(theme, *m_scene.firstTeam());
    const int radius = m_scene.teamRadius();
    const Area visible = m_scene.visibleArea(2 * radius);
    for (const bool selected : {false, true}) {
        for (const auto& [id, team] : m_scene.state().teams()) {
            if (m_scene.teams.contains(id) != selected || !visible.contains(team.cell))
                continue;
            // The load is rounded up, so that a single coin shows.
            const int load = team.capacity > 0
                                 ? (std::min(team.loot, team.capacity) * loadSteps + team.capacity - 1) / team.capacity
                                 : 0;
            const bool held = team.held;
            m_sprites.paint(painter, theme, m_scene.place(team.cell), {radius, load, held, selected}, radius + 8,
                            [&](QPainter& into) {
                                drawTeam(into, {}, radius, static_cast<double>(load) / loadSteps, held, theme);
                                if (selected)
                                    drawRing(into, {}, radius + 5, QPen(theme.ink, 2));
                            });
            labelTeam(theme, team);
        }
    }
}

QString TeamLayer::tipAt(QPointF screen) const
{
    const std::vector<TeamId> teams = m_scene.teamsAt(screen);
    return teams.empty() ? QString() : cellTip(m_scene.state().teams().at(teams.front()).cell, m_scene);
}

void TeamLayer::labelStops(const Theme& theme, const Team& team)
{
    const std::vector<Cell> stops = m_scene.stopsOf(team);
    if (team.assignment && team.assignment->kind == Assignment::Kind::Explore && stops.size() == 1)
        return;
    for (int index = 0; index < std::ssize(stops); ++index) {
        if (stops[index] == m_scene.city().nest)
            continue;
        const double reach = m_scene.state().bankAt(stops[index]) ? m_scene.bankSide() / 2.0 + 1 : 0;
        m_labels.labels.push_back({Label::Rank::Stop, Label::Side::Corner, m_scene.place(stops[index]), reach,
                                   QString::number(index + 1), theme.ground, theme.ink});
    }
}

void TeamLayer::labelTeam(const Theme& theme, const Team& team)
{
    using enum Label::Rank;
    constexpr double leastScaleForLoads = 30;
    const bool selected = m_scene.teams.contains(team.id);
    const bool alone = selected && m_scene.teams.size() == 1;
    const QPointF centre = m_scene.place(team.cell);
    const double reach = m_scene.teamRadius() + (selected ? 5 : 0);
    m_labels.keepClear(centre, reach - 1);
    QString text = QString::number(team.id.value);
    if (alone || m_scene.canvas.scale() >= leastScaleForLoads)
        text += QString(" · %1/%2").arg(team.loot).arg(team.capacity);
    // The pilot has many teams, so their labels are faint and do not distract from the banks.
    const bool emphasised = selected || team.held;
    const QColor colour = team.held ? theme.ours : theme.ghost;
    m_labels.labels.push_back({alone        ? SelectedTeam
                               : emphasised ? OwnTeam
                                            : OtherTeam,
                               Label::Side::Corner, centre, reach, text, emphasised ? theme.ground : colour,
                               emphasised ? colour : translucent(theme.ground, 0.65)});
}

} // namespace beetledeck::heist::ui
