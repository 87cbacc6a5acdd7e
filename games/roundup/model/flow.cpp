#include "games/roundup/model/flow.h"

#include <algorithm>

namespace beetledeck::roundup {

Closures::Closures(const CaveGraph& graph, std::span<const Operation> operations)
{
    for (const Operation& operation : operations)
        add(graph, operation);
}

void Closures::add(const CaveGraph& graph, const Operation& operation)
{
    switch (operation.kind) {
    case Operation::Kind::Cage: break;
    case Operation::Kind::Block: m_blocked.emplace(operation.other, operation.cave); [[fallthrough]];
    case Operation::Kind::OneWayBlock: m_blocked.emplace(operation.cave, operation.other); break;
    case Operation::Kind::Grenade:
        if (m_grenaded.empty())
            m_grenaded = PerCave<char>(graph.size());
        m_grenaded[operation.cave] = 1;
        break;
    case Operation::Kind::Grain: m_grained.insert(operation.cave); break;
    }
}

void Closures::destinations(const CaveGraph& graph, Cave cave, std::vector<Cave>& open) const
{
    open.clear();
    if (!m_grained.contains(cave))
        open.assign(graph.exits(cave).begin(), graph.exits(cave).end());
    if (!m_grenaded.empty())
        std::erase_if(open, [&](Cave exit) { return m_grenaded[exit] != 0; });
    // Most caves have no blocked exit, which one search shows.
    if (const auto first = m_blocked.lower_bound({cave, Cave()}); first != m_blocked.end() && first->first == cave)
        std::erase_if(open, [&](Cave exit) { return m_blocked.contains({cave, exit}); });
    if (open.empty())
        open.push_back(cave);
}

PerCave<double> expectedCoors(const CaveGraph& graph, const PerCave<int>& coors, std::span<const Operation> operations)
{
    const Closures closures(graph, operations);
    PerCave<double> expected(graph.size());
    std::vector<Cave> open;
    for (const Cave cave : graph.caves()) {
        if (coors[cave] == 0)
            continue;
        closures.destinations(graph, cave, open);
        for (const Cave destination : open)
            expected[destination] += coors[cave] / static_cast<double>(open.size());
    }
    return expected;
}

double expectedIn(Cave cave, const CaveGraph& graph, const PerCave<int>& coors, std::span<const Operation> operations)
{
    const Closures closures(graph, operations);
    std::set<Cave> sources(graph.exits(cave).begin(), graph.exits(cave).end());
    sources.insert(cave);
    double expected = 0;
    std::vector<Cave> open;
    for (const Cave source : sources) {
        closures.destinations(graph, source, open);
        expected +=
            static_cast<double>(coors[source] * std::ranges::count(open, cave)) / static_cast<double>(open.size());
    }
    return expected;
}

std::vector<TunnelFlow> expectedFlows(Cave cave, const CaveGraph& graph, const PerCave<int>& coors,
                                      const Closures& closures)
{
    std::set<Cave> sources(graph.exits(cave).begin(), graph.exits(cave).end());
    sources.insert(cave);
    std::vector<TunnelFlow> flows;
    std::vector<Cave> open;
    for (const Cave source : sources) {
        closures.destinations(graph, source, open);
        for (const Cave target : open) {
            if (coors[source] > 0 && (source == cave) != (target == cave))
                flows.push_back({source, target, coors[source] / static_cast<double>(open.size())});
        }
    }
    return flows;
}

std::vector<TunnelFlow> likelyFlows(const CaveGraph& graph, const PerCave<int>& before, const PerCave<int>& after,
                                    const Closures& closures)
{
    constexpr int fittings = 4;
    // A rival's cage may have emptied a cave, so a few coors are assumed to have entered even an empty one.
    constexpr double unseen = 0.02;
    std::vector<TunnelFlow> flows;
    std::vector<Cave> open;
    for (const Cave cave : graph.caves()) {
        if (before[cave] == 0)
            continue;
        closures.destinations(graph, cave, open);
        for (const Cave target : open)
            flows.push_back({cave, target, before[cave] / static_cast<double>(open.size())});
    }
    const auto fit = [&](Cave TunnelFlow::* end, const PerCave<int>& counts, double slack) {
        PerCave<double> sums(graph.size());
        for (const TunnelFlow& flow : flows)
            sums[flow.*end] += flow.coors;
        for (TunnelFlow& flow : flows)
            flow.coors *= (counts[flow.*end] + slack) / sums[flow.*end];
    };
    for (int fitting = 0; fitting < fittings; ++fitting) {
        fit(&TunnelFlow::to, after, unseen);
        fit(&TunnelFlow::from, before, 0);
    }
    std::erase_if(flows, [](const TunnelFlow& flow) { return flow.from == flow.to; });
    return flows;
}

} // namespace beetledeck::roundup
