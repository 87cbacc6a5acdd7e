#include "widgets/heist/map/city_map.h"

namespace beetledeck::heist::ui {
namespace {

constexpr double largestCityScale = 96;
/// The area that fit() shows grows in steps of this many cells, so that the map does not shift in every turn.
constexpr double focusStep = 2;
/// fit() shows at least this many cells around the nest, which is enough to mark a first area to explore.
constexpr double leastFocus = 16;

} // namespace

CityMap::CityMap() : Canvas(largestCityScale)
{
    addLayer<GroundLayer>(m_scene, m_terrain);
    addLayer<RouteLayer>(m_scene);
    addLayer<PlanLayer>(m_scene, m_labels);
    addLayer<BankLayer>(m_scene, m_labels);
    addLayer<TruthLayer>(m_scene, m_labels);
    addLayer<TeamLayer>(m_scene, m_labels);
    addLayer<LabelLayer>(m_scene, m_labels);
    addLayer<OrderLayer>(m_scene);
    addLayer<MinimapLayer>(m_scene, m_terrain);
    setMessage(tr("Waiting for the city…"));
}

void CityMap::present(std::shared_ptr<const Snapshot> snapshot, Orders replayedOrders, bool isPast, bool needsConsent)
{
    m_scene.snapshot = std::move(snapshot);
    m_scene.replayedOrders = std::move(replayedOrders);
    m_scene.isPast = isPast;
    m_scene.needsConsent = needsConsent && !isPast;
    const State& state = m_scene.state();
    nameTeams();
    std::erase_if(m_scene.teams, [&](TeamId id) { return !state.teams().contains(id); });
    std::erase_if(m_scene.banks, [&](Cell cell) { return !state.bankAt(cell); });
    for (std::optional<Cell>* cell : {&m_scene.pointed, &m_scene.cursor}) {
        if (*cell && !(m_scene.hasCity() && m_scene.city().contains(**cell)))
            cell->reset();
    }
    setMessage(!m_scene.hasCity()   ? tr("Waiting for the city…")
               : m_scene.isSecret() ? tr("The banks and the gangs are shown when the contest is over")
                                    : QString());
    if (!m_scene.hasCity())
        return;
    const City& city = m_scene.city();
    m_terrain.update(city, m_scene.explored(), Theme(palette()));
    const QRectF whole(0, 0, city.columns, city.rows);
    m_scene.known = areaToFit() & whole;
    setWorld(QString("%1 %2 %3 %4").arg(city.rows).arg(city.columns).arg(city.nest.row).arg(city.nest.column), whole,
             m_scene.known);
    keepFollowing();
}

void CityMap::select(std::set<TeamId> teams)
{
    m_scene.teams = std::move(teams);
    m_followedView = {};
    keepFollowing();
    notify();
}

void CityMap::selectBanks(std::set<Cell> banks)
{
    if (std::ssize(banks) > mostAssignedStops) {
        std::vector<Cell> cells(banks.begin(), banks.end());
        std::ranges::stable_sort(cells, {}, [&](Cell cell) { return distance(cell, m_scene.city().nest); });
        banks = {cells.begin(), cells.begin() + mostAssignedStops};
    }
    if (std::exchange(m_scene.banks, banks) != banks)
        emit banksChosen();
    notify();
}

void CityMap::toggleBank(Cell bank)
{
    std::set<Cell> banks = m_scene.banks;
    if (banks.erase(bank) == 0 && m_scene.state().bankAt(bank))
        banks.insert(bank);
    selectBanks(std::move(banks));
}

void CityMap::showPlan(const Plan* plan)
{
    m_scene.shownPlan = plan ? std::optional(*plan) : std::nullopt;
    update();
}

void CityMap::choosePlan(const Plan* plan)
{
    const auto former = std::exchange(m_chosen, plan ? std::optional(*plan) : std::nullopt);
    const bool isNew = plan && (!former || former->id != plan->id);
    if (!m_scene.hasCity() || (plan ? !isNew && former->target == plan->target : !former))
        return;
    const std::vector<Cell> cells = plan ? cellsOf(*plan) : std::vector<Cell>();
    m_scene.banks.clear();
    for (const Cell cell : cells) {
        if (plan->kind == plan::tour && m_scene.state().bankAt(cell))
            m_scene.banks.insert(cell);
    }
    // The operator is already looking at a draft. For an offer, a click must change it and not order a team about.
    if (isNew && plan->source != Plan::Source::Draft && !cells.empty()) {
        m_scene.teams.clear();
        reveal(toWorld(screenPlace(cells[cells.size() / 2])));
    }
    notify();
}

void CityMap::pointAt(std::optional<Cell> cell)
{
    if (std::exchange(m_scene.pointed, cell) != cell)
        notify();
}

void CityMap::placeCursor(std::optional<Cell> cell)
{
    m_scene.cursor = cell;
    notify();
}

void CityMap::focusCell(Cell cell)
{
    m_scene.pointed.reset();
    reveal(toWorld(screenPlace(cell)));
    placeCursor(cell);
}

void CityMap::pointOut(std::optional<Command> command)
{
    m_scene.pointedOrder = std::move(command);
    update();
}

void CityMap::showWholeCity()
{
    follow(false);
    if (m_scene.hasCity())
        frame(QRectF(0, 0, m_scene.city().columns, m_scene.city().rows));
}

void CityMap::showLayers(bool security, bool routes)
{
    m_scene.showsSecurity = security;
    m_scene.showsRoutes = routes;
    update();
}

void CityMap::follow(bool follows)
{
    m_follows = follows;
    m_followedView = {};
    keepFollowing();
    notify();
}

void CityMap::setPickingArea(bool picking)
{
    m_picksArea = picking;
    m_firstCorner.reset();
    setCursor(picking ? Qt::CrossCursor : Qt::ArrowCursor);
    notify();
}

void CityMap::markCorner(Cell corner)
{
    if (const auto first = std::exchange(m_firstCorner, corner)) {
        setPickingArea(false);
        emit areaChosen(areaBetween(*first, corner));
    }
    update();
}

void CityMap::paintWorld(QPainter& painter, const Theme& theme)
{
    if (m_scene.hasCity())
        Canvas::paintWorld(painter, theme);
}

void CityMap::clicked(const QMouseEvent& event)
{
    if (m_scene.hasCity())
        Canvas::clicked(event);
}

bool CityMap::beginDrag(QPointF start, Qt::KeyboardModifiers modifiers)
{
    return m_scene.hasCity() && Canvas::beginDrag(start, modifiers);
}

void CityMap::dragTo(QPointF screen, bool released)
{
    if (m_scene.hasCity())
        Canvas::dragTo(screen, released);
}

void CityMap::moveCursor(QPoint direction, bool shifted)
{
    if (!m_scene.hasCity())
        return;
    const Cell from = m_scene.cursor.value_or(m_scene.firstTeam() ? m_scene.firstTeam()->cell : m_scene.city().nest);
    focusCell(m_scene.nearestCell(screenPlace(from) + QPointF(direction) * scale() * (shifted ? 10 : 1)));
}

void CityMap::activateCursor()
{
    if (!m_scene.cursor)
        return;
    if (picksArea())
        markCorner(*m_scene.cursor);
    else if (m_scene.teams.empty())
        toggleBank(*m_scene.cursor);
    else
        emit cellChosen(*m_scene.cursor, false);
}

QRectF CityMap::areaToFit() const
{
    const QRectF known = m_terrain.exploredBounds();
    const QPointF nest(m_scene.city().nest.column - 0.5, m_scene.city().nest.row - 0.5);
    // A miniature is wide and low, so it cuts off the tips of the explored diamond, unless an audience is watching.
    const double share = isMiniature() && !m_scene.truth() ? 0.7 : 1;
    const auto reach = [&](double cells) {
        return share * std::max(focusStep * std::ceil(cells / focusStep), isMiniature() ? leastFocus / 2 : leastFocus);
    };
    return {nest - QPointF(reach(nest.x() - known.left()), reach(nest.y() - known.top())),
            nest + QPointF(reach(known.right() - nest.x()), reach(known.bottom() - nest.y()))};
}

void CityMap::nameTeams()
{
    constexpr int letters = 26;
    const auto& teams = m_scene.state().teams();
    std::erase_if(m_scene.names, [&](const auto& entry) { return !teams.contains(entry.first); });
    int next = 0;
    for (const auto& [id, team] : teams) {
        for (; !m_scene.names.contains(id); ++next) {
            const QString name =
                QChar('A' + next % letters) + (next < letters ? QString() : QString::number(next / letters + 1));
            if (std::ranges::none_of(m_scene.names, [&](const auto& entry) { return entry.second == name; }))
                m_scene.names[id] = name;
        }
    }
}

void CityMap::keepFollowing()
{
    const bool wasPanned = visibleWorld().size() == m_followedView.size() && visibleWorld() != m_followedView;
    m_follows &= !wasPanned;
    m_followedView = {};
    if (!m_follows || !m_scene.firstTeam())
        return;
    centreOn(toWorld(screenPlace(m_scene.firstTeam()->cell)));
    m_followedView = visibleWorld();
}

void CityMap::notify()
{
    update();
    emit changed();
}

} // namespace beetledeck::heist::ui
