#include "client/model/order_log.h"

#include "net/wire/words.h"

namespace beetledeck {
namespace {

constexpr int batchesKept = 50;
constexpr std::size_t ticketsKept = 2000;
constexpr std::size_t othersKept = 400;
constexpr int turnsToShowAResult = 100;

bool inOneBatch(const Ticket& first, const Ticket& second)
{
    return first.turn == second.turn && first.command == second.command;
}

std::optional<OrderResult> outcomeOf(const Exchange& exchange, const Task& task)
{
    try {
        return task.texts->outcomeOf(exchange.command, exchange.reply);
    } catch (const net::ProtocolError&) {
        return std::nullopt; // the state has raised its alert
    }
}

void judge(Ticket& ticket, const Exchange& exchange, const Task& task)
{
    const Reply& reply = exchange.reply;
    ticket.status = reply.ok() ? Ticket::Status::Accepted : Ticket::Status::Refused;
    if (!reply.ok()) {
        ticket.note = task.texts->explain(exchange.command, reply);
    } else if (const auto outcome = outcomeOf(exchange, task)) {
        ticket.status = outcome->succeeded ? Ticket::Status::Accepted : Ticket::Status::Fruitless;
        ticket.note = outcome->text;
    } else {
        ticket.note = reply.lines.empty() ? QString() : QString::fromStdString(net::excerpt(reply.lines.front()));
    }
}

} // namespace

int OrderLog::open(int turn, const Command& command)
{
    const Ticket ticket{++m_lastId, turn, command};
    m_batches += m_tickets.empty() || !inOneBatch(m_tickets.back(), ticket) ? 1 : 0;
    m_tickets.push_back(ticket);
    for (; m_batches > batchesKept || m_tickets.size() > ticketsKept; m_tickets.pop_front())
        m_batches -= inOneBatch(m_tickets[0], m_tickets[1]) ? 0 : 1;
    return m_lastId;
}

void OrderLog::settle(int id, Ticket::Status status, const QString& note)
{
    if (Ticket* ticket = find(id)) {
        ticket->status = status;
        ticket->note = note;
    }
}

void OrderLog::settle(int id, const Exchange& exchange, const Task& task)
{
    if (Ticket* ticket = find(id))
        judge(*ticket, exchange, task);
}

void OrderLog::witness(const Exchange& exchange, const Task& task)
{
    if (exchange.command.isQuery() || exchange.command.is(net::waitVerb))
        return;
    Ticket ticket{.turn = exchange.turn,
                  .command = exchange.command,
                  .origin = exchange.origin,
                  .reason = exchange.reason,
                  .plan = exchange.plan};
    judge(ticket, exchange, task);
    m_others.push_back(std::move(ticket));
    if (m_others.size() > othersKept)
        m_others.pop_front();
}

void OrderLog::review(const GameState& state)
{
    for (std::deque<Ticket>* book : {&m_tickets, &m_others}) {
        for (Ticket& ticket : *book) {
            if (ticket.status == Ticket::Status::Accepted && !ticket.result &&
                ticket.turn + turnsToShowAResult >= state.turn())
                ticket.result = state.resultOf(ticket.command, ticket.turn);
        }
    }
}

void OrderLog::clear()
{
    m_tickets.clear();
    m_others.clear();
    m_batches = 0;
}

Ticket* OrderLog::find(int id)
{
    return m_tickets.empty() || id < m_tickets.front().id ? nullptr : &m_tickets.at(id - m_tickets.front().id);
}

} // namespace beetledeck
