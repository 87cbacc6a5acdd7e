#pragma once

#include "games/roundup/model/protocol.h"

namespace beetledeck::roundup {

/// The catches of the latest moves, from which the result of each order is reported.
class CatchLog {
public:
    struct Entry {
        int turn = 0; ///< the turn at whose end the coors moved
        Cave cage;
        int caught = 0;

        void archive(auto& archive) { archive.field("turn", turn).field("cage", cage).field("caught", caught); }
    };

    void note(const Entry& entry);
    /// The result of a cage or a funnel is what it has caught in that cave. That of a closure is one move's catch.
    std::optional<OrderResult> resultOf(const Command& command, int turn) const;

    void archive(auto& archive) { archive.field("entries", m_entries); }

private:
    std::vector<Entry> m_entries;
};

} // namespace beetledeck::roundup
