#pragma once

#include "games/roundup/model/protocol.h"

#include <set>

namespace beetledeck::roundup {

/// The tunnel directions that are closed for one move. A closure is a block, a grenade or grain.
class Closures {
public:
    Closures() = default;
    Closures(const CaveGraph& graph, std::span<const Operation> operations);

    void add(const CaveGraph& graph, const Operation& operation);
    /// Replaces `open` with the exits that a coor in the cave may take; with the cave itself if there are none.
    void destinations(const CaveGraph& graph, Cave cave, std::vector<Cave>& open) const;

private:
    std::set<std::pair<Cave, Cave>> m_blocked;
    std::set<Cave> m_grained;
    PerCave<char> m_grenaded; ///< empty until there is a grenade
};

/// The mean number of coors in each cave after one move, before new ones arrive and cages catch.
PerCave<double> expectedCoors(const CaveGraph& graph, const PerCave<int>& coors, std::span<const Operation> operations);

/// The value that expectedCoors() gives for one cave.
double expectedIn(Cave cave, const CaveGraph& graph, const PerCave<int>& coors, std::span<const Operation> operations);

/// The number of coors that go through a tunnel in one direction.
struct TunnelFlow {
    Cave from;
    Cave to;
    double coors = 0;
};

/// What the coming move should bring into the cave, and take out of it.
std::vector<TunnelFlow> expectedFlows(Cave cave, const CaveGraph& graph, const PerCave<int>& coors,
                                      const Closures& closures);

/// Estimates how the coors moved, which no command reports, by scaling the expected flows to fit the counts `after`.
std::vector<TunnelFlow> likelyFlows(const CaveGraph& graph, const PerCave<int>& before, const PerCave<int>& after,
                                    const Closures& closures);

} // namespace beetledeck::roundup
