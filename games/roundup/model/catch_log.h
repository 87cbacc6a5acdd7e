#pragma once

#include "games/roundup/model/protocol.h"

namespace beetledeck::roundup {

/// What the latest moves brought, so that an order can be told what came of it.
class CatchLog {
public:
    struct Entry {
        int turn = 0; ///< that the move ended
        Cave cage;
        int caught = 0;

        void archive(auto& archive) { archive.field("turn", turn).field("cage", cage).field("caught", caught); }
    };

    void note(const Entry& entry);
    /// For a cage or a funnel, the catch of its stay, or of its first turns; for a closure, that of its one move.
    std::optional<OrderResult> resultOf(const Command& command, int turn) const;

    void archive(auto& archive) { archive.field("entries", m_entries); }

private:
    std::vector<Entry> m_entries;
};

} // namespace beetledeck::roundup
