#pragma once

#include "games/roundup/model/protocol.h"

#include <ranges>

namespace beetledeck::roundup {

/// The cave graph as flat arrays, for the pilot's inner loops. Caves count from 0; an edge is one direction of a
/// tunnel.
class DirectedEdges {
public:
    explicit DirectedEdges(const CaveGraph& graph);

    static int indexOf(Cave cave) { return cave.value - 1; }
    static Cave caveAt(int index) { return Cave(index + 1); }

    int caves() const { return static_cast<int>(m_first.size()) - 1; }
    int count() const { return static_cast<int>(m_target.size()); }
    auto from(int cave) const { return std::views::iota(m_first[cave], m_first[cave + 1]); }
    int degree(int cave) const { return m_first[cave + 1] - m_first[cave]; }
    int target(int edge) const { return m_target[edge]; }
    int opposite(int edge) const { return m_opposite[edge]; }
    int source(int edge) const { return target(opposite(edge)); }

    /// Calls `close` with each edge that the operation closes.
    template <class Close>
    void forEachClosed(const Operation& operation, Close close) const
    {
        const int cave = indexOf(operation.cave);
        if (operation.isBlock()) {
            const int edge = between(cave, indexOf(operation.other));
            if (edge >= 0)
                close(edge);
            if (edge >= 0 && operation.kind == Operation::Kind::Block)
                close(opposite(edge));
        } else if (operation.kind != Operation::Kind::Cage) {
            for (const int edge : from(cave))
                close(operation.kind == Operation::Kind::Grain ? edge : opposite(edge));
        }
    }
    /// For each edge, how many of the operations close it.
    std::vector<int> closedBy(std::span<const Operation> operations) const;
    /// The operation of that kind that closes the edge.
    Operation closing(int edge, Operation::Kind kind) const;

private:
    /// The edge from `source` to `target`, or -1 if there is none.
    int between(int source, int target) const;

    std::vector<int> m_first;
    std::vector<int> m_target;
    std::vector<int> m_opposite;
};

} // namespace beetledeck::roundup
