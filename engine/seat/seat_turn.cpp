#include "engine/seat/seat.h"

#include <QDateTime>

#include <algorithm>

namespace beetledeck {
namespace {

/// As shares of a turn. The rest is left for the orders to travel.
constexpr double botsShare = 0.6;
constexpr double thinkingShare = 0.8;
constexpr double latestWaitShare = 0.92;
/// Replies on two connections may overtake each other by this much.
constexpr net::Seconds linkSkew{0.05};
constexpr net::Seconds longestPlanInPause{5};

} // namespace

void Seat::setPace(net::Seconds turnLength, bool paused)
{
    m_paused = paused;
    m_turnClock.setLength(turnLength);
    m_turnClock.begin(m_clock.now(), false);
    m_deadline = m_clock.now() + thinkingShare * turnLength;
    m_main.session->setPatient(paused);
    pump();
}

void Seat::join()
{
    // Within the same turn the server still counts the calls of a lost connection or a dead process, and so do we.
    if (const auto& resumed = m_memory.resumedAt(); resumed && !m_joined) {
        const net::Seconds away = std::chrono::milliseconds(QDateTime::currentMSecsSinceEpoch() - resumed->time);
        if (const int ended = static_cast<int>(std::clamp(away / m_turnClock.length(), 0.0, 1e6)))
            m_memory.beginTurn(ended);
        else
            m_budget.beginTurn(std::min(resumed->calls, m_budget.pilotShare()));
    }
    if (!std::exchange(m_joined, true) || m_paused)
        m_turnClock.begin(m_clock.now(), false);
    else if (const int ended = m_turnClock.catchUp(m_clock.now()))
        beginTurn(ended);
    // The turn's end is only a guess now, so there is always a moment to act.
    const net::Seconds margin = (1 - thinkingShare) * m_turnClock.length();
    m_deadline = std::max(m_turnClock.end() - margin, m_clock.now() + margin);
    m_justLinked = true;
    pump();
}

void Seat::beginTurn(int elapsed)
{
    m_memory.write(m_budget.used());
    emit turnEnded({state().turn(), state().score(), state().gauge()});
    watchScore();

    std::erase_if(m_sideAnswers, [&](net::Time answered) { return m_clock.now() - answered > linkSkew; });
    m_budget.beginTurn(static_cast<int>(m_main.open.size() + m_side.open.size() + m_sideAnswers.size()));
    m_sideAnswers.clear();
    m_grantedCalls = 0;
    m_reopened = m_sideFailed = m_countIsExact = m_justLinked = false;
    m_deadline = m_clock.now() + thinkingShare * m_turnClock.length();
    m_turnsPlayed += elapsed;
    m_memory.beginTurn(elapsed);
    if (m_relay)
        m_relay->beginTurn(elapsed);
    watchBots();
}

void Seat::watchScore()
{
    const bool scored = m_lastScore != state().score();
    const int patience = mode() == Mode::Autopilot || mode() == Mode::External ? state().stallTurns() : 0;
    m_lastScore = state().score();
    m_turnsWithoutScore = scored || patience == 0 ? 0 : m_turnsWithoutScore + 1;
    if (m_turnsWithoutScore > 0 && m_turnsWithoutScore % patience == 0)
        alert(Alert::Kind::ScoreStalled, tr("No points for %n turn(s)", nullptr, m_turnsWithoutScore));
}

void Seat::reopenTurn()
{
    m_reopened = true;
    if (m_waiting)
        m_deadline = std::max(m_deadline, m_clock.now() + (1 - thinkingShare) * m_turnClock.length());
    pump();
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
    sendQueuedCalls(m_main);
    if (!m_side.open.empty() && overdue())
        closeSideLink();
    if (!m_main.open.empty())
        return;

    // A bot goes first, and whatever it has looked at needs no look of ours.
    const net::Time botsEnd = m_deadline - (thinkingShare - botsShare) * m_turnClock.length();
    const bool botThinks = mode() == Mode::External && m_relay && m_relay->botIsThinking() && m_clock.now() < botsEnd;
    const bool mayAsk = m_side.open.empty() && !overdue() && (!botThinks || m_justLinked);
    if ((mayAsk && sendNextBatch(m_main)) || m_waiting)
        return;

    const bool flies = mode() != Mode::Manual && (mode() != Mode::External || pilotStandsIn());
    const bool moreToCome = botThinks || !m_side.open.empty() || (flies && dispatcher().player().busy());
    if (moreToCome && !overdue()) {
        // A paused turn has no deadline, but a step may end it at any time.
        m_alarm->start(m_paused ? m_turnClock.length() : (botThinks ? botsEnd : m_deadline) - m_clock.now());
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
    if (!m_side.session)
        openSideLink();
    if (!m_side.usable())
        return;
    sendQueuedCalls(m_side);
    if (!m_side.open.empty() || sendNextBatch(m_side))
        return;
    m_reopened = dispatcher().player().busy();
    if (mode() != Mode::External)
        m_memory.write(m_budget.used());
}

void Seat::sendQueuedCalls(Link& link)
{
    for (; !m_operatorCalls.empty() && m_budget.leftForOperator() > 0; m_operatorCalls.pop_front())
        send(link, std::move(m_operatorCalls.front()));
    for (const Call& call : m_operatorCalls)
        m_tickets.settle(call.ticket, Ticket::Status::Pending, tr("Waits for the next turn's calls"));

    // What the operator's orders rule out is known only once they are answered.
    const auto isOperators = [](const Call& call) {
        return call.origin == Origin::Operator || call.origin == Origin::Standing;
    };
    if (std::ranges::any_of(m_main.open, isOperators) || std::ranges::any_of(m_side.open, isOperators))
        return;
    for (; !m_botCalls.empty() && m_budget.leftForPilot() > 0; m_botCalls.pop_front()) {
        Call& call = m_botCalls.front();
        const Command& command = call.order.command;
        if (command.isQuery() || (mode() == Mode::External && !state().overrules(command)))
            send(link, std::move(call));
        else
            call.answer(Reply::failure(net::code::internalError, "overruled by the operator"));
    }
}

bool Seat::sendNextBatch(Link& link)
{
    const bool over = m_config.turns && m_turnsPlayed >= *m_config.turns;
    // By value: a pilot that is given up on may outlive the seat.
    const auto isOverdue = [&clock = m_clock, paused = m_paused, deadline = m_deadline] {
        return !paused && clock.now() >= deadline;
    };
    Dispatcher::Batch batch = dispatcher().next({.pilotCalls = m_budget.leftForPilot(),
                                                 .operatorCalls = m_budget.leftForOperator(),
                                                 .callsPerTurn = m_budget.pilotShare(),
                                                 .turnsLeft = turnsLeft(),
                                                 .overdue = isOverdue,
                                                 .pilotRests = over || (mode() == Mode::External && !pilotStandsIn()),
                                                 .runPilot = std::bind_front(&Seat::runPilot, this)});
    if (std::exchange(m_pilotIsStuck, false)) {
        m_memory.replacePlayer();
        alert(Alert::Kind::PilotTrouble, tr("The pilot was stuck, and a new one has taken its place"));
    }
    if (const QString failure = dispatcher().takePilotFailure(); !failure.isEmpty())
        alert(Alert::Kind::PilotTrouble, tr("The pilot failed: %1").arg(failure));
    if (const QString problem = dispatcher().player().problem();
        std::exchange(m_problem, problem) != problem && !problem.isEmpty())
        alert(Alert::Kind::Problem, problem);
    if (!link.usable())
        return false;
    for (Order& order : batch.orders) {
        // A route's every step would bury the orders that the operator gave.
        const bool shown = batch.origin == Origin::Standing && !order.reason.isEmpty();
        const int ticket = shown ? m_tickets.open(state().turn(), order.command) : 0;
        send(link, {std::move(order), batch.origin, ticket});
    }
    return !batch.orders.empty();
}

Orders Seat::runPilot(std::function<Orders()> plan)
{
    if (!m_pilotThread.hasRoom())
        return {};
    const net::Time limit =
        m_paused ? m_clock.now() + longestPlanInPause
                 : std::max(m_deadline, m_clock.now()) + (latestWaitShare - thinkingShare) * m_turnClock.length();
    auto orders = m_pilotThread.run(std::move(plan), limit, [this] {
        if (!m_waiting && m_budget.allowsWait()) {
            sendWait();
            m_main.session->flush();
        }
        alert(Alert::Kind::PilotTrouble, tr("The pilot overran its deadline, so the turn went without it"));
    });
    m_pilotIsStuck = !orders;
    return std::move(orders).value_or(Orders());
}

void Seat::sendWait()
{
    // Once the limit is hit, forced waiting is the only way to the next turn.
    if (m_budget.allowsWait() || m_budget.exhausted()) {
        m_waiting = true;
        m_reopened = false;
        send(m_main, {});
    } else if (!m_paused && m_clock.now() - linkSkew >= m_turnClock.end()) {
        join();
    } else {
        // Repeated drops have used up even the calls kept for WAIT: sit the turn out by the clock.
        m_alarm->start(std::max(m_turnClock.end() - m_clock.now(), net::Seconds(0)) + 1.01 * linkSkew);
    }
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
