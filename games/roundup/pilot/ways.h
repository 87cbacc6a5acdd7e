#pragma once

#include "games/roundup/model/protocol.h"

#include <ranges>

namespace beetledeck::roundup {

/// The caves as flat arrays, for the pilot's inner loops. Caves count from 0 here; a way is one direction of a tunnel.
class Ways {
public:
    explicit Ways(const CaveGraph& graph);

    static int indexOf(Cave cave) { return cave.value - 1; }
    static Cave caveAt(int index) { return Cave(index + 1); }

    int caves() const { return static_cast<int>(m_first.size()) - 1; }
    int count() const { return static_cast<int>(m_target.size()); }
    auto from(int cave) const { return std::views::iota(m_first[cave], m_first[cave + 1]); }
    int degree(int cave) const { return m_first[cave + 1] - m_first[cave]; }
    int target(int way) const { return m_target[way]; }
    int opposite(int way) const { return m_opposite[way]; }
    int source(int way) const { return target(opposite(way)); }

    /// Calls `close` with each way that the operation closes.
    template <class Close>
    void forEachClosed(const Operation& operation, Close close) const
    {
        const int cave = indexOf(operation.cave);
        if (operation.isBlock()) {
            const int way = between(cave, indexOf(operation.other));
            if (way >= 0)
                close(way);
            if (way >= 0 && operation.kind == Operation::Kind::Block)
                close(opposite(way));
        } else if (operation.kind != Operation::Kind::Cage) {
            for (const int way : from(cave))
                close(operation.kind == Operation::Kind::Grain ? way : opposite(way));
        }
    }
    /// For each way, how many of the operations close it.
    std::vector<int> closedBy(std::span<const Operation> operations) const;
    /// The block or grenade that closes the way.
    Operation closing(int way, Operation::Kind kind) const;

private:
    /// -1 if there is none.
    int between(int source, int target) const;

    std::vector<int> m_first;
    std::vector<int> m_target;
    std::vector<int> m_opposite;
};

} // namespace beetledeck::roundup
