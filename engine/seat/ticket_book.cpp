#include "engine/seat/ticket_book.h"

#include "net/wire/words.h"

namespace beetledeck {
namespace {

constexpr int batchesKept = 50;
constexpr std::size_t ticketsKept = 2000;

bool inOneBatch(const Ticket& first, const Ticket& second)
{
    return first.turn == second.turn && first.command == second.command;
}

} // namespace

int TicketBook::open(int turn, const Command& command)
{
    const Ticket ticket{++m_lastId, turn, command};
    m_batches += m_tickets.empty() || !inOneBatch(m_tickets.back(), ticket) ? 1 : 0;
    m_tickets.push_back(ticket);
    for (; m_batches > batchesKept || m_tickets.size() > ticketsKept; m_tickets.pop_front())
        m_batches -= inOneBatch(m_tickets[0], m_tickets[1]) ? 0 : 1;
    return m_lastId;
}

void TicketBook::settle(int id, Ticket::Status status, const QString& note)
{
    if (m_tickets.empty() || id < m_tickets.front().id)
        return;
    Ticket& ticket = m_tickets.at(id - m_tickets.front().id);
    ticket.status = status;
    ticket.note = note;
}

void TicketBook::settle(int id, const Exchange& exchange, const Task& task)
{
    const Reply& reply = exchange.reply;
    if (!reply.ok()) {
        settle(id, Ticket::Status::Refused, task.explain(exchange.command, reply));
    } else if (const auto outcome = task.outcomeOf(exchange.command, reply)) {
        settle(id, outcome->succeeded ? Ticket::Status::Accepted : Ticket::Status::Fruitless, outcome->text);
    } else {
        settle(id, Ticket::Status::Accepted,
               reply.lines.empty() ? QString() : QString::fromStdString(net::excerpt(reply.lines.front())));
    }
}

} // namespace beetledeck
