#include "widgets/roundup/cave_map.h"

#include "games/roundup/model/flow.h"
#include "widgets/roundup/cave_layout.h"
#include "widgets/roundup/operation_marks.h"

#include <QMouseEvent>
#include <QSettings>
#include <QtConcurrentRun>

#include <cmath>
#include <numeric>

namespace beetledeck::roundup::ui {
namespace {

constexpr double largestCaveScale = 140;
constexpr double clickSlack = 7;

/// 1, 2, 3, 5 or 8 times a power of ten.
double roundedUp(double number)
{
    const double power = std::pow(10, std::floor(std::log10(std::max(number, 1.0))));
    for (const double digit : {1, 2, 3, 5, 8}) {
        if (digit * power >= number)
            return digit * power;
    }
    return 10 * power;
}

/// How far along the line the point's foot lies, from 0 to 1.
double shareAlong(const QLineF& line, QPointF point)
{
    const QPointF run = line.p2() - line.p1();
    return std::clamp(QPointF::dotProduct(point - line.p1(), run) / std::max(QPointF::dotProduct(run, run), 1e-9), 0.0,
                      1.0);
}

} // namespace

CaveMap::CaveMap() : Canvas(largestCaveScale)
{
    setMessage(tr("Waiting for the caves…"));
    connect(&m_layoutJob, &QFutureWatcherBase::finished, this, &CaveMap::adoptLayout);
}

void CaveMap::present(std::shared_ptr<const Snapshot> snapshot, Orders proposals)
{
    m_snapshot = std::move(snapshot);
    m_proposals = std::move(proposals);
    if (state().graph() != m_graph)
        startLayout();
    updateHeat();
}

void CaveMap::setLayer(Layer layer)
{
    m_layer = layer;
    updateHeat();
}

void CaveMap::setTool(Operation::Kind tool)
{
    m_tool = tool;
    update();
    emit aimChanged();
}

void CaveMap::focusCave(Cave cave)
{
    if (!laidOut() || !m_graph->contains(cave))
        return;
    m_cursor = cave;
    m_cursorExit = 0;
    reveal(m_places[cave]);
    hovered(std::nullopt);
}

void CaveMap::useToolOn(Cave cave)
{
    if (m_cursor != cave || m_pointer)
        focusCave(cave);
    if (m_cursor == cave)
        activateCursor();
}

void CaveMap::nextTunnel()
{
    ++m_cursorExit;
    hovered(std::nullopt);
}

std::optional<Operation> CaveMap::aim() const
{
    if (const auto pointed = m_pointer ? aimAt(*m_pointer) : std::nullopt)
        return pointed;
    if (!m_cursor)
        return std::nullopt;
    if (!Operation{m_tool}.isBlock())
        return Operation{m_tool, *m_cursor};
    const std::span<const Cave> exits = m_graph->exits(*m_cursor);
    return exits.empty() ? std::nullopt
                         : std::optional(Operation{m_tool, *m_cursor, exits[m_cursorExit % exits.size()]});
}

void CaveMap::saveDraggedCaves(QSettings& settings) const
{
    settings.setValue("draggedWorld", m_draggedWorld);
    settings.setValue("draggedCaves", m_draggedPlaces);
}

void CaveMap::restoreDraggedCaves(const QSettings& settings)
{
    m_draggedWorld = settings.value("draggedWorld").toString();
    m_draggedPlaces = settings.value("draggedCaves").toMap();
}

QString CaveMap::tipAt(QPointF screen) const
{
    const auto cave = caveAt(screen, clickSlack);
    if (!cave)
        return {};
    QStringList lines = {tr("Cave %1").arg(cave->value), tr("Coors now: %1").arg(state().coors()[*cave]),
                         tr("Expected next turn: %1").arg(formatNumber(m_expected[*cave])),
                         tr("Average: %1").arg(formatNumber(state().averageCoors()[*cave])),
                         tr("Tunnels: %1").arg(m_graph->exits(*cave).size())};
    if (cave == state().cage())
        lines << tr("Our cage is here");
    else if (state().rivalCageKnown(*cave))
        lines << tr("A rival's cage was found here");
    else if (const double chance = rivalCageChance(*m_snapshot, *cave); chance >= 0.1)
        lines << tr("Chance of a rival's cage: %1%").arg(qRound(100 * chance));
    if (hasFreshIntent(*m_snapshot) && m_snapshot->intent.trapChance[*cave] >= 0.5)
        lines << tr("Rivals' blocks seem to trap the coors here");
    return lines.join('\n');
}

void CaveMap::clicked(const QMouseEvent& event)
{
    m_cursor.reset();
    if (const auto operation = aimAt(event.position()); operation && event.button() == Qt::LeftButton)
        emit operationChosen(*operation);
    update();
}

void CaveMap::hovered(std::optional<QPointF> screen)
{
    const auto before = aim();
    m_pointer = screen;
    if (screen && aim() == before)
        return;
    update();
    emit aimChanged();
}

bool CaveMap::beginDrag(QPointF start, Qt::KeyboardModifiers /*modifiers*/)
{
    m_dragged = caveAt(start, 1).value_or(Cave());
    return m_dragged != Cave();
}

void CaveMap::dragTo(QPointF screen, bool /*released*/)
{
    if (!laidOut() || !m_graph->contains(m_dragged))
        return;
    m_places[m_dragged] = toWorld(screen);
    m_tunnelLayer = {*m_graph, m_places};
    m_draggedPlaces[QString::number(m_dragged.value)] = m_places[m_dragged];
    update();
}

void CaveMap::moveCursor(QPoint direction, bool /*shifted*/)
{
    if (!laidOut())
        return;
    if (!m_cursor) {
        focusCave(state().cage().value_or(*caveAt(rect().center(), std::numeric_limits<double>::max())));
        return;
    }
    // The nearest cave ahead, with a sideways step counted double.
    Cave best = *m_cursor;
    double bestCost = std::numeric_limits<double>::max();
    for (const Cave cave : m_graph->caves()) {
        const QPointF offset = m_places[cave] - m_places[*m_cursor];
        const double ahead = QPointF::dotProduct(offset, direction);
        const double cost = ahead + 2 * (offset.manhattanLength() - ahead);
        if (ahead > 0.1 && cost < bestCost)
            std::tie(best, bestCost) = std::pair(cave, cost);
    }
    focusCave(best);
}

void CaveMap::activateCursor()
{
    if (const auto operation = aim())
        emit operationChosen(*operation);
}

double CaveMap::caveRadius() const
{
    return std::clamp(0.34 * scale(), 2.0, 19.0);
}

void CaveMap::startLayout()
{
    const auto previous = std::exchange(m_graph, state().graph());
    if (previous && m_graph && previous->size() == m_graph->size() && previous->tunnels() == m_graph->tunnels())
        return;
    m_places = {};
    m_cursor.reset();
    setMessage(m_graph ? tr("Laying out the caves…") : tr("Waiting for the caves…"));
    if (m_graph)
        m_layoutJob.setFuture(QtConcurrent::run([graph = m_graph] { return layOutCaves(*graph); }));
}

void CaveMap::adoptLayout()
{
    if (!m_graph)
        return;
    m_places = m_layoutJob.result();
    const QString world = fingerprint(*m_graph);
    if (std::exchange(m_draggedWorld, world) != world)
        m_draggedPlaces.clear();
    QPolygonF points;
    for (const Cave cave : m_graph->caves())
        points << (m_places[cave] = m_draggedPlaces.value(QString::number(cave.value), m_places[cave]).toPointF());
    m_tunnelLayer = {*m_graph, m_places};
    const QRectF bounds = points.boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5);
    setMessage({});
    setWorld(world, bounds, bounds);
}

void CaveMap::updateHeat()
{
    update();
    if (!m_graph)
        return;
    // In Assist, "expected" answers what would happen if the proposals were accepted.
    std::vector<Operation> operations = state().operations();
    for (const Order& proposal : m_proposals) {
        if (const auto operation = toOperation(proposal.command))
            operations.push_back(*operation);
    }
    m_expected = expectedCoors(*m_graph, state().coors(), operations);
    m_heat = m_layer == Layer::Expected ? m_expected : state().averageCoors();
    if (m_layer == Layer::Now) {
        for (const Cave cave : m_graph->caves())
            m_heat[cave] = state().coors()[cave];
    }
    // From the long-run figures, so that a colour means the same from one turn to the next.
    const std::vector<double>& averages = state().averageCoors().values();
    m_heatTop = roundedUp(4 * std::accumulate(averages.begin(), averages.end(), 0.0) / m_graph->size());
}

std::optional<Cave> CaveMap::caveAt(QPointF screen, double slack) const
{
    if (!laidOut())
        return std::nullopt;
    const auto gap = [&](Cave cave) { return QLineF(screenPlace(cave), screen).length(); };
    const Cave nearest = *std::ranges::min_element(m_graph->caves(), {}, gap);
    return gap(nearest) - caveRadius() <= slack ? std::optional(nearest) : std::nullopt;
}

std::optional<Operation> CaveMap::aimAt(QPointF screen) const
{
    if (!Operation{m_tool}.isBlock() || !laidOut()) {
        const auto cave = caveAt(screen, clickSlack);
        return cave ? std::optional(Operation{m_tool, *cave}) : std::nullopt;
    }
    std::optional<Operation> best;
    double bestGap = 2 * clickSlack;
    for (const Tunnel& tunnel : m_graph->tunnels()) {
        const QLineF line(screenPlace(tunnel.first), screenPlace(tunnel.second));
        const double share = shareAlong(line, screen);
        if (const double gap = QLineF(line.pointAt(share), screen).length(); gap < bestGap) {
            bestGap = gap;
            // Coors may go only toward the end that the pointer is nearer to.
            best = share < 0.5 ? Operation{m_tool, tunnel.first, tunnel.second}
                               : Operation{m_tool, tunnel.second, tunnel.first};
        }
    }
    return best;
}

} // namespace beetledeck::roundup::ui
