#include "widgets/heist/city_map.h"

#include "widgets/heist/city_marks.h"

#include <QMouseEvent>
#include <QtMath>

namespace beetledeck::heist::ui {
namespace {

constexpr double largestCityScale = 96;
constexpr int minimapSide = 150;
/// What fit() shows grows in steps of this many cells, so that the map does not creep every turn.
constexpr double focusStep = 8;

} // namespace

Area areaBetween(Cell corner, Cell opposite)
{
    return {{std::min(corner.row, opposite.row), std::min(corner.column, opposite.column)},
            {std::max(corner.row, opposite.row), std::max(corner.column, opposite.column)}};
}

CityMap::CityMap() : Canvas(largestCityScale)
{
    setMessage(tr("Waiting for the city…"));
}

void CityMap::present(std::shared_ptr<const Snapshot> snapshot, Orders proposals, bool showsRoutes)
{
    m_snapshot = std::move(snapshot);
    m_proposals = std::move(proposals);
    m_showsRoutes = showsRoutes;
    m_bankMoney.assign(state().banks().size(), std::nullopt);
    std::erase_if(m_selection, [&](TeamId id) { return !state().teams().contains(id); });
    setMessage(hasCity() ? QString() : tr("Waiting for the city…"));
    if (!hasCity())
        return;
    const City& city = *state().city();
    for (std::optional<Cell>* cell : {&m_pointed, &m_cursor, &m_bandStart}) {
        if (*cell && !city.contains(**cell))
            cell->reset();
    }
    m_terrain.update(city, state().explored(), Theme(palette()));

    const QRectF known = m_terrain.exploredBounds();
    const QPointF nest(city.nest.column - 0.5, city.nest.row - 0.5);
    const auto reach = [](double cells) { return focusStep * (std::floor(cells / focusStep) + 1); };
    const QRectF focus(nest - QPointF(reach(nest.x() - known.left()), reach(nest.y() - known.top())),
                       nest + QPointF(reach(known.right() - nest.x()), reach(known.bottom() - nest.y())));
    const QRectF whole(0, 0, city.columns, city.rows);
    setWorld(QString("%1 %2 %3 %4").arg(city.rows).arg(city.columns).arg(city.nest.row).arg(city.nest.column), whole,
             focus & whole);
}

void CityMap::select(std::set<TeamId> teams)
{
    m_selection = std::move(teams);
    notify();
}

void CityMap::focusCell(Cell cell)
{
    m_cursor = cell;
    m_pointed.reset();
    reveal(toWorld(screenPlace(cell)));
    notify();
}

void CityMap::showWholeCity()
{
    if (hasCity())
        frame(QRectF(0, 0, state().city()->columns, state().city()->rows));
}

void CityMap::setPickingArea(bool picking)
{
    m_picksArea = picking;
    m_bandStart.reset();
    setCursor(picking ? Qt::CrossCursor : Qt::ArrowCursor);
    notify();
}

QRectF CityMap::minimapRect() const
{
    const QSizeF size = QSizeF(state().city()->columns, state().city()->rows)
                            .scaled(minimapSide, minimapSide * 0.75, Qt::KeepAspectRatio);
    return {QPointF(width() - size.width() - 8, height() - size.height() - 8), size};
}

QString CityMap::tipAt(QPointF screen) const
{
    const std::vector<TeamId> teams = teamsAt(screen);
    const auto cell = teams.empty() ? cellAt(screen) : state().teams().at(teams.front()).cell;
    return cell ? cellTip(*cell, *m_snapshot) : QString();
}

void CityMap::clicked(const QMouseEvent& event)
{
    if (!hasCity())
        return;
    const std::vector<TeamId> teams = teamsAt(event.position());
    const auto cell = cellAt(event.position());
    if (minimapRect().contains(event.position())) {
        jumpByMinimap(event.position());
    } else if (m_picksArea && cell) {
        focusCell(*cell);
        activateCursor();
    } else if (event.button() == Qt::LeftButton && !teams.empty()) {
        // Clicking again goes through the teams that share the spot.
        const auto current = std::ranges::find_if(teams, [&](TeamId id) { return m_selection.contains(id); });
        const TeamId next = current == teams.end() || current + 1 == teams.end() ? teams.front() : *(current + 1);
        std::set<TeamId> chosen = event.modifiers().testFlag(Qt::ControlModifier) ? m_selection : std::set<TeamId>();
        if (chosen.erase(next) == 0)
            chosen.insert(next);
        select(std::move(chosen));
    } else if (cell && event.button() != Qt::MiddleButton) {
        m_cursor = cell;
        notify();
        emit cellChosen(*cell);
    }
}

void CityMap::hovered(std::optional<QPointF> screen)
{
    const auto cell = screen ? cellAt(*screen) : std::nullopt;
    if (std::exchange(m_pointed, cell) != cell)
        notify();
}

bool CityMap::beginDrag(QPointF start, Qt::KeyboardModifiers modifiers)
{
    if (!hasCity())
        return false;
    m_dragsMinimap = minimapRect().contains(start);
    if (!m_dragsMinimap && (m_picksArea || modifiers.testFlag(Qt::ShiftModifier)))
        m_bandStart = nearestCell(start);
    return m_dragsMinimap || m_bandStart;
}

void CityMap::dragTo(QPointF screen, bool released)
{
    if (!hasCity())
        return;
    if (m_dragsMinimap) {
        jumpByMinimap(screen);
        return;
    }
    m_pointed = nearestCell(screen);
    update();
    if (released && m_bandStart)
        finishBand(*m_pointed);
}

void CityMap::moveCursor(QPoint direction, bool shifted)
{
    if (!hasCity())
        return;
    const Cell from =
        m_cursor.value_or(m_selection.empty() ? state().city()->nest : state().teams().at(*m_selection.begin()).cell);
    focusCell(nearestCell(screenPlace(from) + QPointF(direction) * scale() * (shifted ? 10 : 1)));
}

void CityMap::activateCursor()
{
    if (!m_cursor)
        return;
    if (!m_picksArea)
        emit cellChosen(*m_cursor);
    else if (m_bandStart)
        finishBand(*m_cursor);
    else
        m_bandStart = m_cursor;
    update();
}

double CityMap::teamRadius() const
{
    return std::clamp(0.42 * scale(), 5.0, 16.0);
}

QRectF CityMap::screenRect(Area area) const
{
    return toScreen(
        QRectF(QPointF(area.first.column - 1, area.first.row - 1), QPointF(area.last.column, area.last.row)));
}

Cell CityMap::nearestCell(QPointF screen) const
{
    const QPointF world = toWorld(screen);
    return {std::clamp(qFloor(world.y()) + 1, 1, state().city()->rows),
            std::clamp(qFloor(world.x()) + 1, 1, state().city()->columns)};
}

std::optional<Cell> CityMap::cellAt(QPointF screen) const
{
    if (!hasCity() || !screenRect(state().city()->area()).contains(screen) || minimapRect().contains(screen))
        return std::nullopt;
    // From afar a bank is drawn larger than its cell, and the mark is what the operator points at.
    constexpr double smallestTarget = 4;
    Cell best = nearestCell(screen);
    double bestGap = smallestTarget;
    for (const Bank& bank : scale() < 2 * smallestTarget ? std::span(state().banks()) : std::span<const Bank>()) {
        if (const double gap = (screenPlace(bank.cell) - screen).manhattanLength(); gap < bestGap)
            std::tie(best, bestGap) = std::pair(bank.cell, gap);
    }
    return best;
}

std::vector<TeamId> CityMap::teamsAt(QPointF screen) const
{
    std::vector<TeamId> found;
    if (!hasCity())
        return found;
    for (const auto& [id, team] : state().teams()) {
        if (QLineF(screenPlace(team.cell), screen).length() <= teamRadius() + 1)
            found.push_back(id);
    }
    return found;
}

void CityMap::jumpByMinimap(QPointF screen)
{
    centreOn((screen - minimapRect().topLeft()) * state().city()->columns / minimapRect().width());
}

void CityMap::finishBand(Cell end)
{
    const Area area = areaBetween(std::exchange(m_bandStart, std::nullopt).value(), end);
    if (m_picksArea) {
        setPickingArea(false);
        emit areaChosen(area);
        return;
    }
    std::set<TeamId> inside;
    for (const auto& [id, team] : state().teams()) {
        if (area.contains(team.cell))
            inside.insert(id);
    }
    select(std::move(inside));
}

void CityMap::notify()
{
    update();
    emit changed();
}

} // namespace beetledeck::heist::ui
