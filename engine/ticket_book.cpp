#include "engine/ticket_book.h"

#include <algorithm>

namespace beetledeck {

int TicketBook::open(int turn, const Command& command)
{
    constexpr std::size_t kept = 50;
    if (m_tickets.size() == kept)
        m_tickets.pop_front();
    m_tickets.push_back({++m_lastId, turn, command});
    return m_lastId;
}

void TicketBook::settle(int id, Ticket::Status status, const QString& note)
{
    if (const auto ticket = std::ranges::find(m_tickets, id, &Ticket::id); ticket != m_tickets.end()) {
        ticket->status = status;
        ticket->note = note;
    }
}

} // namespace beetledeck
