#include "games/roundup/model/directives.h"

#include <algorithm>

namespace beetledeck::roundup {

void Directives::apply(const Command& directive, const CaveGraph& graph)
{
    if (const auto operation = toQueuedOperation(directive)) {
        checkArguments(directive, *operation, graph);
        enqueue(*operation);
    } else if (directive.is(verb::funnel)) {
        if (!graph.contains(Cave(directive.arguments[0])))
            throw refusal(Error::BadCave);
        m_funnel = Cave(directive.arguments[0]);
        dropQueuedCage();
    } else if (directive.is(verb::lift)) {
        if (!std::exchange(m_funnel, std::nullopt))
            throw refusal(Error::NoFunnel);
    } else if (directive.is(verb::unqueue)) {
        unqueue(directive.arguments);
    }
}

bool Directives::settle(const Operation& operation)
{
    return std::erase(m_queue, operation) > 0;
}

void Directives::noteOperatorCage(Cave cave)
{
    dropQueuedCage();
    if (m_funnel != cave)
        m_funnel.reset();
}

void Directives::enqueue(const Operation& operation)
{
    if (std::ranges::count(m_queue, operation) > 0)
        return;
    // A team has one cage, so a new order for it replaces the queued one.
    if (operation.kind == Operation::Kind::Cage)
        dropQueuedCage();
    if (std::ssize(m_queue) >= mostQueued)
        throw refusal(Error::QueueFull);
    m_queue.push_back(operation);
}

void Directives::unqueue(const std::vector<int>& position)
{
    if (m_queue.empty() || (!position.empty() && (position[0] < 1 || position[0] > std::ssize(m_queue))))
        throw refusal(Error::NotQueued);
    if (position.empty())
        m_queue.clear();
    else
        m_queue.erase(m_queue.begin() + position[0] - 1);
}

void Directives::dropQueuedCage()
{
    std::erase_if(m_queue, [](const Operation& queued) { return queued.kind == Operation::Kind::Cage; });
}

} // namespace beetledeck::roundup
