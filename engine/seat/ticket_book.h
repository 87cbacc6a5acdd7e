#pragma once

#include "engine/seat/status.h"
#include "games/common/task.h"

namespace beetledeck {

/// The operator's latest orders and what became of them.
class TicketBook {
public:
    /// Returns the ticket's id, which is never 0.
    int open(int turn, const Command& command);
    void settle(int id, Ticket::Status status, const QString& note = {});
    /// By the server's answer.
    void settle(int id, const Exchange& exchange, const Task& task);
    const std::deque<Ticket>& tickets() const { return m_tickets; }

private:
    std::deque<Ticket> m_tickets;
    int m_lastId = 0;
    int m_batches = 0; ///< runs of one command in one turn, which the operator sees as one order
};

} // namespace beetledeck
