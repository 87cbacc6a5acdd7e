#include "engine/seat/seat.h"

namespace beetledeck {
namespace {

constexpr int mostRefusedWaits = 3;

QString addressOf(const net::Endpoint& endpoint)
{
    return endpoint.host + ':' + QString::number(endpoint.port);
}

} // namespace

void Seat::connectMainLink()
{
    m_main.session = makeSession(m_main);
    const net::Session* session = m_main.session.get();
    connect(session, &net::Session::ready, this, &Seat::onReady);
    connect(session, &net::Session::lost, this, &Seat::onLost);
    connect(session, &net::Session::parked, this, &Seat::onParked);
    connect(session, &net::Session::released, this, &Seat::onReleased);
    connect(session, &net::Session::stateChanged, this, [this, session] {
        if (session->state() == net::LinkState::Silent)
            alert(Alert::Kind::ServerSilent, tr("The server is silent"));
        emit changed();
    });
}

std::unique_ptr<net::Session> Seat::makeSession(Link& link)
{
    auto session = std::make_unique<net::Session>(m_config.endpoint, m_clock);
    connect(session.get(), &net::Session::answered, this,
            [this, &link](const Reply& reply) { onAnswered(link, reply); });
    return session;
}

void Seat::onReady()
{
    m_linkError.clear();
    m_toldOfWrongTask = false;
    m_memory.confirmLogin();
    emit linked();
    join();
}

void Seat::onLost(const QString& reason)
{
    m_waiting = m_countIsExact = false;
    m_refusedWaits = 0;
    forgetOpenCalls(m_main);
    closeSideLink();
    for (const Call& call : std::exchange(m_operatorCalls, {}))
        m_tickets.settle(call.ticket, Ticket::Status::Refused, tr("The connection was lost before it was sent"));
    m_memory.doubt();
    m_memory.write(m_budget.used());
    // One alert an outage, not one for each attempt to end it.
    if (m_main.session->state() == net::LinkState::Rejected)
        alert(Alert::Kind::LoginRefused, reason);
    else if (m_linkError.isEmpty())
        alert(Alert::Kind::LinkLost, tr("No link to %1, still trying: %2").arg(addressOf(m_config.endpoint), reason));
    m_linkError = reason;
    emit changed();
}

void Seat::onAnswered(Link& link, const Reply& reply)
{
    Call call = std::move(link.open.front());
    link.open.pop_front();
    // It is our connection that is forced to wait, not the bot's.
    if (call.answer)
        call.answer(reply.hitsLimit() ? Reply::failure(net::code::limitReached) : reply);
    if (&link == &m_side)
        m_sideAnswers.push_back(m_clock.now());

    if (!reply.hitsLimit()) {
        ++m_grantedCalls;
    } else {
        if (std::exchange(m_countIsExact, false))
            m_budget.learnLimit(m_grantedCalls);
        m_budget.exhaust();
        alert(Alert::Kind::LimitHit, tr("The server's call limit was hit"));
    }
    if (reply.code == net::code::unknownCommand && call.origin == Origin::Routine &&
        !std::exchange(m_toldOfWrongTask, true)) {
        alert(Alert::Kind::Problem, tr("The server at %1 does not know %2. Is that the port of another task?")
                                        .arg(addressOf(m_config.endpoint),
                                             QString::fromStdString(std::string(call.order.command.verb->name))));
    }
    const bool waitRefused = call.order.command.is(net::waitVerb) && !reply.ok() && !reply.forcesWaiting();
    record({state().turn(), call.origin, std::move(call.order.command), reply, call.order.reason}, call.ticket);

    if (reply.forcesWaiting() && &link == &m_main)
        m_waiting = true;
    else if (waitRefused && ++m_refusedWaits > mostRefusedWaits)
        link.session->drop(tr("The server refuses WAIT"));
    else if (waitRefused)
        send(link, {});
    else if (link.open.empty())
        pump();
}

void Seat::onParked(std::optional<double> seconds)
{
    if (seconds && !m_paused)
        m_turnClock.announceEnd(m_clock.now() + net::Seconds(*seconds));
    // Now, while there is nothing else to do.
    m_memory.write(m_budget.used());
    emit changed();
}

void Seat::onReleased()
{
    m_turnClock.begin(m_clock.now(), true);
    m_waiting = false;
    m_refusedWaits = 0;
    beginTurn(1);
    m_countIsExact = true;
    pump();
}

void Seat::openSideLink()
{
    m_side.session = makeSession(m_side);
    connect(m_side.session.get(), &net::Session::ready, this, &Seat::pump);
    connect(m_side.session.get(), &net::Session::lost, this, [this](const QString& reason) {
        alert(Alert::Kind::LinkLost, tr("No link: %1").arg(reason));
        closeSideLink();
        pump();
    });
    m_side.session->open();
}

void Seat::closeSideLink()
{
    if (!m_side.session)
        return;
    const bool hadOpenCalls = !m_side.open.empty();
    forgetOpenCalls(m_side);
    if (hadOpenCalls)
        m_memory.doubt();
    m_side.session->disconnect(this);
    m_side.session.release()->deleteLater();
    m_sideFailed = true;
}

void Seat::forgetOpenCalls(Link& link)
{
    for (const Call& call : std::exchange(link.open, {})) {
        if (!call.order.command.is(net::waitVerb))
            record({state().turn(), call.origin, call.order.command, Reply::failure(net::code::replyLost, "no reply"),
                    call.order.reason},
                   call.ticket);
        if (call.answer)
            call.answer(Reply::failure(net::code::internalError, "the reply was lost; it may have been carried out"));
    }
}

void Seat::send(Link& link, Call call)
{
    m_budget.spend();
    link.session->send(call.order.command);
    link.open.push_back(std::move(call));
}

void Seat::record(Exchange exchange, int ticket)
{
    m_memory.record(exchange);
    if (ticket != 0)
        m_tickets.settle(ticket, exchange, *m_config.kind.task);
    emit exchanged(exchange);
}

} // namespace beetledeck
