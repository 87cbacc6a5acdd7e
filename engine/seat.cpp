#include "engine/seat.h"

#include <algorithm>

namespace beetledeck {
namespace {

/// The rest of a turn is left for the orders to travel.
constexpr double thinkingShare = 0.8;
/// Replies on two connections may overtake each other by this much.
constexpr net::Seconds linkSkew{0.05};
constexpr int mostRefusedWaits = 3;
constexpr std::size_t mostQueuedOrders = 2000;

} // namespace

Seat::Seat(SeatConfig config, net::Clock& clock)
    : m_config(std::move(config)), m_clock(clock),
      m_dispatcher(m_config.kind.task->makePlayer(
                       {m_config.seed, m_config.settings, m_config.archives, std::bind_front(&Seat::runJob, this)}),
                   m_config.settings, m_config.mode),
      m_budget(m_config.kind.preset.calls, m_config.operatorReserve),
      m_turnClock(net::Seconds(m_config.kind.preset.turnSeconds)), m_alarm(clock.makeAlarm([this] { pump(); }))
{
    m_main.session = makeSession(m_main);
    const net::Session* session = m_main.session.get();
    connect(session, &net::Session::ready, this, &Seat::linked);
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

Seat::~Seat() = default;

void Seat::start()
{
    m_main.session->open();
}

void Seat::order(const std::vector<Command>& commands)
{
    for (const Command& command : commands)
        takeOrder(command, m_tickets.open(state().turn(), command));
    reopenTurn();
}

void Seat::takeOrder(const Command& command, int ticket)
{
    if (command.isDirective())
        record({state().turn(), Origin::Operator, command}, ticket);
    else if (command.is(net::waitVerb))
        m_tickets.settle(ticket, Ticket::Status::Refused, tr("The seat sends WAIT by itself"));
    else if (!m_main.usable())
        m_tickets.settle(ticket, Ticket::Status::Refused, tr("There is no connection"));
    else if (m_operatorCalls.size() >= mostQueuedOrders)
        m_tickets.settle(ticket, Ticket::Status::Refused, tr("Too many orders are waiting"));
    else
        m_operatorCalls.push_back({{command}, Origin::Operator, ticket});
}

void Seat::setMode(Mode mode)
{
    if (mode == m_dispatcher.mode())
        return;
    if (m_dispatcher.mode() == Mode::Manual || mode == Mode::Autopilot)
        record({state().turn(), Origin::Operator, {&handOverVerb}}, 0);
    m_dispatcher.setMode(mode);
    if (mode == Mode::Manual)
        emit changed();
    else
        reopenTurn();
}

void Seat::acceptProposals()
{
    m_dispatcher.acceptProposals();
    reopenTurn();
}

void Seat::setSettings(const Settings& settings)
{
    m_dispatcher.settings() = settings;
}

void Seat::setPace(net::Seconds turnLength, bool paused)
{
    m_paused = paused;
    m_turnClock.setLength(turnLength);
    m_turnClock.begin(m_clock.now(), false);
    m_deadline = m_clock.now() + thinkingShare * turnLength;
    m_main.session->setPatient(paused);
    pump();
}

SeatStatus Seat::status() const
{
    return {m_main.session->state(),
            m_linkError,
            m_dispatcher.mode(),
            state().turn(),
            state().score(),
            state().gauge(),
            m_budget.used(),
            m_budget.limit(),
            m_turnClock.end(),
            m_turnClock.length(),
            m_paused,
            m_waiting && m_main.open.empty() && m_side.open.empty() && (!m_reopened || m_sideFailed),
            m_problem,
            m_dispatcher.proposals(),
            m_tickets.tickets()};
}

void Seat::runJob(std::function<void()> job)
{
    m_workers.start([this, job = std::move(job)] {
        job();
        QMetaObject::invokeMethod(this, &Seat::onJobDone, Qt::QueuedConnection);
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
    // Within the same turn the server still counts the calls of the lost connection, and so do we.
    if (!std::exchange(m_joined, true) || m_paused)
        m_turnClock.begin(m_clock.now(), false);
    else if (const int ended = m_turnClock.catchUp(m_clock.now()))
        beginTurn(ended);
    m_deadline = m_turnClock.end() - (1 - thinkingShare) * m_turnClock.length();
    pump();
}

void Seat::onLost(const QString& reason)
{
    m_waiting = m_countIsExact = false;
    m_refusedWaits = 0;
    forgetOpenCalls(m_main);
    closeSideLink();
    for (const Call& call : std::exchange(m_operatorCalls, {}))
        m_tickets.settle(call.ticket, Ticket::Status::Refused, tr("The connection was lost before it was sent"));
    state().doubt();
    // One alert an outage, not one for each attempt to end it.
    if (m_main.session->state() == net::LinkState::Rejected)
        alert(Alert::Kind::LoginRefused, reason);
    else if (m_linkError.isEmpty())
        alert(Alert::Kind::LinkLost, tr("No link: %1").arg(reason));
    m_linkError = reason;
    emit changed();
}

void Seat::onAnswered(Link& link, const Reply& reply)
{
    Call call = std::move(link.open.front());
    link.open.pop_front();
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
    const bool waitRefused = call.order.command.is(net::waitVerb) && !reply.ok() && !reply.forcesWaiting();
    record({state().turn(), call.origin, std::move(call.order.command), reply, call.order.reason}, call.ticket);

    if (reply.forcesWaiting() && &link == &m_main) {
        m_waiting = true;
    } else if (waitRefused && ++m_refusedWaits > mostRefusedWaits) {
        link.session->drop(tr("The server refuses WAIT"));
    } else if (waitRefused) {
        send(link, {});
    } else if (link.open.empty()) {
        pump();
    }
}

void Seat::onParked(std::optional<double> seconds)
{
    if (seconds && !m_paused)
        m_turnClock.announceEnd(m_clock.now() + net::Seconds(*seconds));
    emit changed();
}

void Seat::onReleased()
{
    m_turnClock.begin(m_clock.now(), true);
    m_deadline = m_clock.now() + thinkingShare * m_turnClock.length();
    m_waiting = false;
    m_refusedWaits = 0;
    beginTurn(1);
    m_countIsExact = true;
    pump();
}

void Seat::onJobDone()
{
    m_dispatcher.player().attend();
    // A proposal is worth a second connection; a pilot that flies can wait for the next turn.
    m_reopened |= m_dispatcher.mode() == Mode::Assist;
    pump();
}

void Seat::closeSideLink()
{
    if (!m_side.session)
        return;
    if (!m_side.open.empty())
        state().doubt();
    forgetOpenCalls(m_side);
    m_side.session->disconnect(this);
    m_side.session.release()->deleteLater();
    m_sideFailed = true;
}

void Seat::forgetOpenCalls(Link& link)
{
    for (const Call& call : std::exchange(link.open, {}))
        m_tickets.settle(call.ticket, Ticket::Status::Refused, tr("The reply was lost; it may have been carried out"));
}

void Seat::beginTurn(int elapsed)
{
    emit turnEnded({state().turn(), state().score(), state().gauge()});
    const bool scored = std::exchange(m_lastScore, state().score()) != state().score();
    const int patience = m_dispatcher.mode() == Mode::Autopilot ? state().stallTurns() : 0;
    m_turnsWithoutScore = scored || patience == 0 ? 0 : m_turnsWithoutScore + 1;
    if (m_turnsWithoutScore > 0 && m_turnsWithoutScore % patience == 0)
        alert(Alert::Kind::ScoreStalled, tr("No points for %n turn(s)", nullptr, m_turnsWithoutScore));

    std::erase_if(m_sideAnswers, [&](net::Time answered) { return m_clock.now() - answered > linkSkew; });
    m_budget.beginTurn(static_cast<int>(m_main.open.size() + m_side.open.size() + m_sideAnswers.size()));
    m_sideAnswers.clear();
    m_grantedCalls = 0;
    m_reopened = m_sideFailed = m_countIsExact = false;
    m_turnsPlayed += elapsed;
    m_dispatcher.beginTurn(elapsed);
    if (m_config.turns && m_turnsPlayed >= *m_config.turns)
        m_dispatcher.setMode(Mode::Manual);
}

void Seat::pump()
{
    emit changed();
    if (!m_main.usable())
        return;
    if (m_waiting) {
        pumpSideLink();
        return;
    }
    sendOperatorOrders(m_main);
    if (!m_side.open.empty() && overdue())
        closeSideLink();
    if (!m_main.open.empty() || (m_side.open.empty() && !overdue() && sendNextBatch(m_main)))
        return;

    const bool moreToCome =
        !m_side.open.empty() || (m_dispatcher.mode() != Mode::Manual && m_dispatcher.player().busy());
    if (moreToCome && !overdue()) {
        // A paused turn has no deadline, but a step may end it at any time.
        m_alarm->start(m_paused ? m_turnClock.length() : m_deadline - m_clock.now());
    } else if (m_config.turns && m_turnsPlayed >= *m_config.turns) {
        emit finished();
    } else {
        sendWait();
    }
}

void Seat::pumpSideLink()
{
    if (!m_reopened || m_sideFailed)
        return;
    if (!m_side.session) {
        m_side.session = makeSession(m_side);
        connect(m_side.session.get(), &net::Session::ready, this, &Seat::pump);
        connect(m_side.session.get(), &net::Session::lost, this, [this] {
            closeSideLink();
            pump();
        });
        m_side.session->open();
    }
    if (!m_side.usable())
        return;
    sendOperatorOrders(m_side);
    if (m_side.open.empty() && !sendNextBatch(m_side))
        m_reopened = m_dispatcher.player().busy();
}

void Seat::sendOperatorOrders(Link& link)
{
    for (; !m_operatorCalls.empty() && m_budget.leftForOperator() > 0; m_operatorCalls.pop_front())
        send(link, std::move(m_operatorCalls.front()));
    for (const Call& call : m_operatorCalls)
        m_tickets.settle(call.ticket, Ticket::Status::Pending, tr("Waits for the next turn's calls"));
}

bool Seat::sendNextBatch(Link& link)
{
    Dispatcher::Batch batch = m_dispatcher.next({m_budget.leftForPilot(), m_budget.leftForOperator(),
                                                 m_budget.pilotShare(), turnsLeft(), [this] { return overdue(); }});
    if (const QString failure = m_dispatcher.takePilotFailure(); !failure.isEmpty())
        alert(Alert::Kind::PilotTrouble, tr("The pilot failed: %1").arg(failure));
    if (const QString problem = m_dispatcher.player().problem(); std::exchange(m_problem, problem) != problem) {
        if (!problem.isEmpty())
            alert(Alert::Kind::Problem, problem);
    }
    if (batch.origin == Origin::Pilot && !m_paused && !m_waiting && m_clock.now() > m_turnClock.end()) {
        alert(Alert::Kind::PilotTrouble, tr("The pilot thought past the end of the turn"));
        return false;
    }
    for (Order& order : batch.orders) {
        // A route's every step would bury the orders that the operator gave.
        const bool shown = batch.origin == Origin::Standing && !order.reason.isEmpty();
        const int ticket = shown ? m_tickets.open(state().turn(), order.command) : 0;
        send(link, {std::move(order), batch.origin, ticket});
    }
    return !batch.orders.empty();
}

void Seat::sendWait()
{
    // Once the limit is hit, forced waiting is the only way to the next turn.
    if (m_budget.allowsWait() || m_budget.exhausted()) {
        m_waiting = true;
        send(m_main, {});
    } else if (const int ended = m_paused ? 0 : m_turnClock.catchUp(m_clock.now() - linkSkew)) {
        beginTurn(ended);
        onReady();
    } else {
        // Repeated drops have used up even the calls kept for WAIT: sit the turn out by the clock.
        m_alarm->start(std::max(m_turnClock.end() - m_clock.now(), net::Seconds(0)) + linkSkew);
    }
}

void Seat::send(Link& link, Call call)
{
    m_budget.spend();
    link.session->send(call.order.command);
    link.open.push_back(std::move(call));
}

void Seat::reopenTurn()
{
    m_reopened = true;
    if (m_waiting)
        m_deadline = std::max(m_deadline, m_clock.now() + (1 - thinkingShare) * m_turnClock.length());
    pump();
}

void Seat::record(Exchange exchange, int ticket)
{
    const Task& task = *m_config.kind.task;
    try {
        if (!exchange.command.is(net::waitVerb))
            m_dispatcher.record(exchange);
    } catch (const net::Refusal& refusal) {
        exchange.reply = refusal.reply;
    } catch (const net::ProtocolError& error) {
        alert(Alert::Kind::BadReply, tr("The reply to %1 makes no sense: %2")
                                         .arg(QString::fromStdString(std::string(exchange.command.verb->name)),
                                              QString::fromUtf8(error.what())));
    }
    if (exchange.reply.ok())
        m_tickets.settle(ticket, Ticket::Status::Accepted);
    else
        m_tickets.settle(ticket, Ticket::Status::Refused, task.explain(exchange.command, exchange.reply));
    task.conceal(exchange);
    emit exchanged(exchange);
}

std::optional<int> Seat::turnsLeft() const
{
    if (m_config.turns)
        return std::max(*m_config.turns - m_turnsPlayed, 0);
    if (!m_config.contestEnd)
        return std::nullopt;
    // If the contest outlives its announced end, play on.
    const double afterThis = (*m_config.contestEnd - m_turnClock.end()) / m_turnClock.length();
    return afterThis < -2 ? std::nullopt : std::optional(static_cast<int>(std::clamp(afterThis + 1, 0.0, 1e9)));
}

} // namespace beetledeck
