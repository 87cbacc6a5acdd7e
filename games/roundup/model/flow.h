#pragma once

#include "games/roundup/model/protocol.h"

#include <set>

namespace beetledeck::roundup {

/// The ways that blocks, grenades and grain close for one move.
class Closures {
public:
    Closures() = default;
    Closures(const CaveGraph& graph, std::span<const Operation> operations);

    void add(const CaveGraph& graph, const Operation& operation);
    /// Replaces `open` with the exits that a coor in the cave may take; with the cave itself if there are none.
    void destinations(const CaveGraph& graph, Cave cave, std::vector<Cave>& open) const;

private:
    std::set<std::pair<Cave, Cave>> m_closed;
};

/// The mean number of coors in each cave after one move, before new ones arrive and cages catch.
PerCave<double> expectedCoors(const CaveGraph& graph, const PerCave<int>& coors, std::span<const Operation> operations);

/// The same for one cave.
double expectedIn(Cave cave, const CaveGraph& graph, const PerCave<int>& coors, std::span<const Operation> operations);

} // namespace beetledeck::roundup
