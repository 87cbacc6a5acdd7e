#include "widgets/roundup/scene/scene.h"

namespace beetledeck::roundup::ui {

Scene::Scene()
{
    connect(&m_heat, &HeatModel::changed, this, &Scene::changed);
}

void Scene::present(std::shared_ptr<const Snapshot> snapshot, Orders replayedOrders, double turnSeconds)
{
    m_snapshot = std::move(snapshot);
    m_replayedOrders = std::move(replayedOrders);
    m_turnSeconds = turnSeconds;
    const auto previous = std::exchange(m_graph, state().graph());
    const bool same = previous == m_graph || (previous && m_graph && previous->size() == m_graph->size() &&
                                              previous->tunnels() == m_graph->tunnels());
    m_rivals = m_snapshot->rivalCaves();
    m_offers.clear();
    for (int number = 0; const Plan& plan : state().plans().in(Plan::Stage::Offered)) {
        if (plan.source == Plan::Source::Draft)
            continue;
        ++number;
        // A hunt has no cave of its own.
        if (kindOf(plan) != PlanKind::Hunt && m_graph && m_graph->contains(caveOf(plan)))
            m_offers[caveOf(plan)] << number;
    }
    if (!same) {
        m_spot = {};
        m_cursor = m_chosen = std::nullopt;
        m_pointedOut.reset();
        m_shownPlan.reset();
        emit cavesChanged();
    }
    m_heat.present(state(), turnSeconds);
}

std::optional<Operation> Scene::placeOf(const Command& command) const
{
    std::optional<Operation> operation = command.isDirective() ? toQueuedOperation(command) : toOperation(command);
    if (command.is(verb::funnel))
        operation = {Operation::Kind::Cage, Cave(command.arguments[0])};
    return operation && m_graph && operation->liesIn(*m_graph) ? operation : std::nullopt;
}

int Scene::energyNeeded(std::size_t position) const
{
    int needed = 0;
    for (std::size_t index = 0; index <= position && state().prices(); ++index)
        needed += state().prices()->of(state().queue()[index].kind);
    return needed;
}

void Scene::showPlan(const Plan* plan)
{
    const auto shown = plan && m_graph && m_graph->contains(caveOf(*plan)) ? std::optional(*plan) : std::nullopt;
    if (std::exchange(m_shownPlan, shown) != shown)
        emit changed();
}

void Scene::choosePlan(const Plan* plan)
{
    const int id = plan ? plan->id : 0;
    if (std::exchange(m_chosenPlan, id) == id)
        return;
    if (plan && m_graph && m_graph->contains(caveOf(*plan)))
        emit sightWanted(caveOf(*plan));
    reaim();
}

const Plan* Scene::bestMove() const
{
    for (const Plan& plan : state().plans().all()) {
        if (plan.stage == Plan::Stage::Offered && plan.source == Plan::Source::Pilot && isStay(plan) && m_graph &&
            m_graph->contains(caveOf(plan)) && caveOf(plan) != state().cage())
            return &plan;
    }
    return nullptr;
}

void Scene::setLayer(HeatModel::Layer layer)
{
    m_heat.setLayer(layer);
    if (m_snapshot)
        m_heat.present(state(), m_turnSeconds);
}

void Scene::setShowsFlow(bool shown)
{
    m_showsFlow = shown;
    emit changed();
}

void Scene::setTool(Tool tool)
{
    m_tool = tool;
    reaim();
}

void Scene::pointAt(const Spot& spot)
{
    if (std::exchange(m_spot, spot) != spot)
        reaim();
}

void Scene::setCursor(std::optional<Cave> cave)
{
    if (cave && (!m_graph || !m_graph->contains(*cave)))
        return;
    m_cursor = cave;
    m_cursorExit = 0;
    if (cave) {
        m_spot = {};
        emit sightWanted(*cave);
    }
    reaim();
}

void Scene::nextTunnel()
{
    ++m_cursorExit;
    m_spot = {};
    reaim();
}

void Scene::choose(std::optional<Cave> cave)
{
    if (cave && (!m_graph || !m_graph->contains(*cave)))
        return;
    m_chosen = cave;
    setCursor(cave);
}

void Scene::focusOn(std::optional<Cave> cave)
{
    choose(cave);
    if (cave)
        emit focusWanted();
}

void Scene::pointOut(const std::optional<Command>& command)
{
    m_pointedOut = command ? placeOf(*command) : std::nullopt;
    emit changed();
}

std::optional<Operation> Scene::aimAt(const Spot& spot) const
{
    if (!Operation{m_tool.kind}.isBlock())
        return spot.cave ? std::optional(Operation{m_tool.kind, *spot.cave}) : std::nullopt;
    // Coors may go only toward the end that the pointer is nearer to.
    return spot.tunnel ? std::optional(Operation{m_tool.kind, spot.tunnel->first, spot.tunnel->second}) : std::nullopt;
}

std::optional<Operation> Scene::aim() const
{
    if (const auto pointed = aimAt(m_spot); pointed || !m_cursor)
        return pointed;
    Spot spot{m_cursor};
    if (const std::span<const Cave> exits = m_graph->exits(*m_cursor); !exits.empty())
        spot.tunnel = Tunnel{*m_cursor, exits[m_cursorExit % exits.size()]};
    return aimAt(spot);
}

Command Scene::commandFor(const Operation& operation) const
{
    const int cave = operation.cave.value;
    const std::vector<Operation>& queue = state().queue();
    if (m_tool.funnels)
        return state().funnel() == operation.cave ? Command{&verb::lift} : Command{&verb::funnel, {cave}};
    if (m_chosenPlan != 0 && operation.kind == Operation::Kind::Cage)
        return draftCommand(static_cast<int>(PlanKind::Stay), {cave});
    if (const auto queued = std::ranges::find(queue, operation); queued != queue.end())
        return {&verb::unqueue, {static_cast<int>(queued - queue.begin()) + 1}};
    return state().affords(operation.kind) && queue.empty() ? toCommand(operation) : toQueueDirective(operation);
}

void Scene::useTool(const Operation& operation)
{
    emit ordered(commandFor(operation));
}

void Scene::reaim()
{
    emit changed();
    emit aimChanged();
}

} // namespace beetledeck::roundup::ui
