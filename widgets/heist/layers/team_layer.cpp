#include "widgets/heist/layers/layers.h"
#include "widgets/heist/scene/city_marks.h"
#include "widgets/heist/scene/city_texts.h"

namespace beetledeck::heist::ui {

void TeamLayer::paint(QPainter& painter, const Theme& theme)
{
    const int radius = m_scene.teamRadius();
    const double nestReach = radius + 2;
    const Area visible = m_scene.visibleArea(2 * radius);
    // Teams that would hide each other, or the nest, are one mark. The operator's teams are always drawn singly.
    std::vector<std::pair<QPointF, std::vector<const Team*>>> crowds{{m_scene.place(m_scene.city().nest), {}}};
    std::vector<const Team*> singled;
    for (const auto& [id, team] : m_scene.state().teams()) {
        if (!visible.contains(team.cell))
            continue;
        const QPointF centre = m_scene.place(team.cell);
        const auto crowd = std::ranges::find_if(
            crowds, [&](const auto& each) { return QLineF(each.first, centre).length() < 1.4 * radius; });
        if (m_scene.teams.contains(id) || (team.held && crowd != crowds.begin()))
            singled.push_back(&team);
        else if (crowd != crowds.end())
            crowd->second.push_back(&team);
        else
            crowds.push_back({centre, {&team}});
    }
    for (const auto& [centre, teams] : std::span(crowds).subspan(1))
        paintTeams(painter, theme, teams);
    const auto& [nest, atHome] = crowds.front();
    m_sprites.paint(painter, theme, nest, {radius, -1}, 2 * radius + 4,
                    [&](QPainter& into) { drawNest(into, {}, nestReach, theme); });
    m_labels.keepClear(nest, nestReach);
    if (const auto& lost = m_scene.state().plans().loss(); lost && lost->cause != loss::lateLoot)
        m_labels.labels.push_back({Label::Rank::Plan, nest, nestReach + 2, QObject::tr("%L1 idle").arg(lost->amount),
                                   theme.ground, theme.warning});
    if (!atHome.empty())
        m_labels.labels.push_back({Label::Rank::Stop, nest, nestReach,
                                   QObject::tr("%n team(s)", nullptr, static_cast<int>(atHome.size())), theme.ours,
                                   theme.ground});
    for (const Team* team : singled)
        paintTeams(painter, theme, {team});
    if (m_scene.teams.size() == 1)
        labelStops(theme, *m_scene.firstTeam());
}

QString TeamLayer::tipAt(QPointF screen) const
{
    const std::vector<TeamId> teams = m_scene.teamsAt(screen);
    return teams.empty() ? QString() : cellTip(m_scene.state().teams().at(teams.front()).cell, m_scene);
}

void TeamLayer::paintTeams(QPainter& painter, const Theme& theme, const std::vector<const Team*>& teams)
{
    constexpr int loadSteps = 16;
    constexpr double leastScaleForNames = 32;
    const Team& team = *teams.front();
    const int count = static_cast<int>(teams.size());
    const bool selected = m_scene.teams.contains(team.id);
    const int radius = m_scene.teamRadius();
    const QPointF centre = m_scene.placeOf(team);
    // The load is rounded up, so that a single coin shows.
    const int load = count == 1 && team.capacity > 0
                         ? (std::min(team.loot, team.capacity) * loadSteps + team.capacity - 1) / team.capacity
                         : 0;
    m_sprites.paint(painter, theme, centre, {radius, load, 2 * count + team.held, selected}, radius + 8,
                    [&](QPainter& into) {
                        drawTeam(into, {}, radius, static_cast<double>(load) / loadSteps, team.held, count, theme);
                        if (selected)
                            drawRing(into, {}, radius + 5, QPen(theme.ours, 2));
                    });
    const double reach = radius + (selected ? 5 : 0);
    m_labels.keepClear(centre, reach - 1);
    const bool emphasised = selected || team.held;
    if (count > 1 || (!emphasised && m_scene.canvas.scale() < leastScaleForNames))
        return;
    QString text = m_scene.names.at(team.id);
    if (team.assignment && team.assignment->results.taken > 0)
        text += " +" + formatNumber(team.assignment->results.taken);
    m_labels.labels.push_back({emphasised ? Label::Rank::OwnTeam : Label::Rank::OtherTeam, centre, reach, text,
                               emphasised ? theme.ground : theme.ours,
                               emphasised ? theme.ours : translucent(theme.ground, 0.65)});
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
        m_labels.labels.push_back({Label::Rank::Stop, m_scene.place(stops[index]), reach, QString::number(index + 1),
                                   theme.ground, theme.ink});
    }
}

} // namespace beetledeck::heist::ui
