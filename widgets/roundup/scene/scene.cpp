#include "widgets/roundup/scene/scene.h"

#include "widgets/roundup/scene/advice.h"

namespace beetledeck::roundup::ui {

Scene::Scene()
{
    connect(&m_heat, &HeatModel::changed, this, &Scene::changed);
}

void Scene::present(std::shared_ptr<const Snapshot> snapshot, Orders proposals, double turnSeconds, bool past)
{
    m_snapshot = std::move(snapshot);
    m_proposals = std::move(proposals);
    m_turnSeconds = turnSeconds;
    // The proposals count as planned, so that Assist shows what would happen if they were accepted.
    m_planned = state().operations();
    for (const Order& proposal : m_proposals) {
        if (const auto operation = toOperation(proposal.command); operation && !carriedOut(*operation))
            m_planned.push_back(*operation);
    }
    const auto previous = std::exchange(m_graph, state().graph());
    const bool same = previous == m_graph || (previous && m_graph && previous->size() == m_graph->size() &&
                                              previous->tunnels() == m_graph->tunnels());
    if (!same) {
        m_spot = {};
        m_cursor = m_chosen = std::nullopt;
        m_pointedOut.reset();
        emit cavesChanged();
    }
    m_heat.present(state(), m_planned, turnSeconds);
    m_offer = past ? std::nullopt : nextBestAfterRefusal(*m_snapshot, m_heat.expected());
}

bool Scene::carriedOut(const Operation& operation) const
{
    return std::ranges::count(state().operations(), operation) > 0;
}

void Scene::setLayer(HeatModel::Layer layer)
{
    m_heat.setLayer(layer);
    if (m_snapshot)
        m_heat.present(state(), m_planned, m_turnSeconds);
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
        emit cursorMoved();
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
    m_pointedOut = command && m_graph ? placeOf(*command, *m_graph) : std::nullopt;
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

void Scene::useTool(const Operation& operation)
{
    emit ordered(commandFor(state(), operation, m_tool.funnels));
}

void Scene::reaim()
{
    emit changed();
    emit aimChanged();
}

} // namespace beetledeck::roundup::ui
