#include "widgets/heist/scene/city_scene.h"

#include <QtMath>

namespace beetledeck::heist::ui {

std::vector<Cell> CityScene::stopsOf(const Team& team) const
{
    if (team.assignment)
        return stopsAhead(team, state().knownCity());
    const auto route = snapshot->intent.find(team.id);
    return !team.held && route != snapshot->intent.end() ? route->second.stops : std::vector<Cell>();
}

std::vector<Cell> CityScene::wayOf(const Plan& plan) const
{
    const auto team = plan.isOver() ? state().teams().end() : state().teams().find(teamOf(plan).value_or(TeamId(-1)));
    const bool isOut = team != state().teams().end();
    std::vector<Cell> way = isOut && plan.kind != plan::recall ? stopsOf(team->second) : std::vector<Cell>();
    if (way.empty()) {
        way = cellsOf(plan);
        way.push_back(city().nest);
    }
    way.insert(way.begin(), isOut ? team->second.cell : city().nest);
    return way;
}

QRectF CityScene::rectOf(Area area) const
{
    return canvas.toScreen(
        QRectF(QPointF(area.first.column - 1, area.first.row - 1), QPointF(area.last.column, area.last.row)));
}

int CityScene::teamRadius() const
{
    const int least = canvas.isMiniature() || canvas.scale() < 4 ? 6 : canvas.scale() < 14 ? 9 : 11;
    return std::clamp(qRound(0.45 * canvas.scale()), least, 18);
}

int CityScene::bankSide() const
{
    const double scale = canvas.scale();
    if (canvas.isMiniature())
        return std::clamp(2 * qRound(0.7 * scale), 3, 14);
    return scale < 3 ? 3 : scale < 7 ? 10 : std::clamp(2 * qRound(0.45 * scale), scale < 14 ? 18 : 22, 56);
}

QRectF CityScene::minimapRect() const
{
    constexpr int margin = 8;
    if (canvas.isMiniature() || canvas.visibleWorld().contains(known))
        return {};
    const QSizeF size = known.size().scaled(150, 110, Qt::KeepAspectRatio);
    return {QPointF(canvas.width() - size.width() - margin, canvas.height() - size.height() - margin), size};
}

Cell CityScene::nearestCell(QPointF screen) const
{
    const QPointF world = canvas.toWorld(screen);
    return {std::clamp(qFloor(world.y()) + 1, 1, city().rows), std::clamp(qFloor(world.x()) + 1, 1, city().columns)};
}

Area CityScene::visibleArea(int margin) const
{
    const QRectF window = canvas.rect().adjusted(-margin, -margin, margin, margin);
    return {nearestCell(window.topLeft()), nearestCell(window.bottomRight())};
}

std::optional<Cell> CityScene::cellAt(QPointF screen) const
{
    if (!hasCity() || !rectOf(city().area()).contains(screen) || minimapRect().contains(screen))
        return std::nullopt;
    Cell best = nearestCell(screen);
    if (bankSide() <= canvas.scale())
        return best;
    // When zoomed out, a bank is drawn larger than its cell, and pointing at any part of its mark picks it.
    double bestGap = std::max(bankSide() / 2.0, 4.0);
    for (const Bank& bank : state().banks()) {
        const QPointF offset = place(bank.cell) - screen;
        if (const double gap = std::max(std::abs(offset.x()), std::abs(offset.y())); gap < bestGap)
            std::tie(best, bestGap) = std::pair(bank.cell, gap);
    }
    return best;
}

QPointF CityScene::placeOf(const Team& team) const
{
    const double aside = state().bankAt(team.cell) ? 0.55 * bankSide() : 0;
    return place(team.cell) + QPointF(aside, -aside);
}

std::vector<TeamId> CityScene::teamsAt(QPointF screen) const
{
    std::vector<TeamId> found;
    if (!hasCity())
        return found;
    for (const auto& [id, team] : state().teams()) {
        if (std::min(QLineF(place(team.cell), screen).length(), QLineF(placeOf(team), screen).length()) <=
            teamRadius() + 1)
            found.push_back(id);
    }
    return found;
}

} // namespace beetledeck::heist::ui
