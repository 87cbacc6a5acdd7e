#pragma once

#include "client/model/status.h"
#include "games/common/task.h"

namespace beetledeck {

/// The latest orders and what became of them. The operator's are kept apart, or a pilot's would soon bury them.
class OrderLog {
public:
    /// For an order of the operator's. Returns the ticket's id, which is never 0.
    int open(int turn, const Command& command);
    void settle(int id, Ticket::Status status, const QString& note = {});
    /// Settles it by the server's answer.
    void settle(int id, const Exchange& exchange, const Task& task);
    /// Enters an order that is not the operator's, with its answer. Queries and WAIT are left out.
    void witness(const Exchange& exchange, const Task& task);
    /// Asks the state what the accepted orders have come to.
    void review(const GameState& state);
    /// Forgets every order. The ids go on, as answers may still come for the old ones.
    void clear();

    const std::deque<Ticket>& tickets() const { return m_tickets; }
    const std::deque<Ticket>& otherTickets() const { return m_others; }

private:
    Ticket* find(int id);

    std::deque<Ticket> m_tickets;
    std::deque<Ticket> m_others;
    int m_lastId = 0;
    int m_batches = 0; ///< runs of one command in one turn, which the operator sees as one order
};

} // namespace beetledeck
