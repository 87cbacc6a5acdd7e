#pragma once

#include "games/roundup/model/protocol.h"

namespace beetledeck::roundup {

inline constexpr int mostQueued = 20;

/// The operator's orders that outlast a turn: a funnel, and the operations that wait for energy.
class Directives {
public:
    /// Takes FUNNEL, LIFT, UNQUEUE or one of the QUEUE directives. Throws net::Refusal, and changes nothing then.
    void apply(const Command& directive, const CaveGraph& graph);
    /// Takes an operation that the server has accepted or finally refused off the queue. True if it was queued.
    bool settle(const Operation& operation);
    /// The operator has placed the cage. This cancels a queued cage, and a funnel in any other cave.
    void noteOperatorCage(Cave cave);

    std::optional<Cave> funnel() const { return m_funnel; }
    /// The waiting operations, in the order in which they will be sent.
    const std::vector<Operation>& queue() const { return m_queue; }

    void archive(auto& archive) { archive.field("funnel", m_funnel).field("queue", m_queue); }

private:
    void enqueue(const Operation& operation);
    void unqueue(const std::vector<int>& position);
    void dropQueuedCage();

    std::optional<Cave> m_funnel;
    std::vector<Operation> m_queue;
};

} // namespace beetledeck::roundup
