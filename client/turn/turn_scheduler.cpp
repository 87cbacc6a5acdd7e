#include "client/turn/turn_scheduler.h"

#include "net/wire/words.h"

namespace beetledeck {

using Phase = TurnCycle::Phase;

TurnScheduler::TurnScheduler(const ClientConfig& config, JournalledState& state, LinkSupervisor& supervisor,
                             DriverPolicy& drivers, AlertMonitor& alerts, net::Clock& clock)
    : m_config(config), m_state(state), m_supervisor(supervisor), m_links(supervisor.links()), m_drivers(drivers),
      m_alerts(alerts), m_clock(clock), m_pilot(state, alerts, clock), m_remaining(config),
      m_cycle(net::Seconds(config.kind.preset.turnSeconds)), m_alarm(clock.makeAlarm([this] { advance(); }))
{
    connect(&supervisor, &LinkSupervisor::released, this, &TurnScheduler::release);
    connect(&m_links, &LinkPair::freed, this, &TurnScheduler::advance);
    m_alerts.setAtEnd(m_remaining.isAtEndOfContest(state.state().turn()));
}

bool TurnScheduler::isIdle() const
{
    const bool hasNoMoreToSay = m_cycle.phase() == Phase::Waiting || (m_cycle.waits() && m_links.sideFailed());
    return hasNoMoreToSay && m_links.main().isWaiting() && !m_links.awaitsReplies(Lane::Side);
}

net::Seconds TurnScheduler::timeLeft() const
{
    return m_cycle.paused() ? m_cycle.clock().length()
                            : std::max(m_cycle.clock().end() - m_clock.now(), net::Seconds(0));
}

void TurnScheduler::join()
{
    // Within the same turn the server still counts the calls of a lost connection or a dead process, and so do we.
    if (const auto resumed = m_state.takeResumedEntry()) {
        if (const int ended = turnsSince(*resumed, m_cycle.clock().length()))
            m_state.beginTurn(ended);
        else
            m_links.resumeTurn(resumed->calls);
    }
    m_cycle.setRoundTrip(m_links.main().roundTrip());
    if (const int ended = m_cycle.join(m_clock.now()))
        beginTurn(ended, false);
    // Heist does not number its turns, so a client that joins late or after a pause cannot count them itself.
    if (m_remaining.isWorthAsking() && budget().leftForPilot() > 0)
        m_links.send(Lane::Main, {{{&net::turnsLeftVerb}}});
    expectTurnEnd();
    advance();
}

void TurnScheduler::park(std::optional<double> seconds)
{
    if (seconds)
        m_cycle.park(m_clock.now() + net::Seconds(*seconds));
    if (m_cycle.clock().measured())
        m_alerts.turnLengthIs(m_cycle.clock().length());
    expectTurnEnd();
}

void TurnScheduler::follow(const Command& command, const Reply& reply)
{
    if (m_links.main().isWaiting() && m_cycle.phase() == Phase::Acting)
        m_cycle.wait();
    else if (command.is(net::waitVerb) && !reply.ok() && !reply.forcesWaiting() && !m_cycle.retryWait())
        m_links.main().drop(tr("The server refuses WAIT"));
}

void TurnScheduler::reportTurnsLeft(const Reply& reply)
{
    if (reply.ok())
        m_remaining.report(net::toInteger(reply.lines.front()));
    else if (reply.code == net::code::unknownCommand)
        m_remaining.report(std::nullopt);
    m_alerts.setAtEnd(m_remaining.isAtEndOfContest(m_state.state().turn()));
}

void TurnScheduler::setPace(net::Seconds turnLength, bool paused)
{
    m_cycle.setPace(m_clock.now(), turnLength, paused);
    m_links.main().setExpectsSilence(paused);
    expectTurnEnd();
    advance();
}

void TurnScheduler::advance()
{
    emit changed();
    if (m_cycle.phase() == Phase::Acting)
        act();
    else if (m_cycle.phase() == Phase::Reopened)
        actBesideWait();
    if (m_cycle.waits())
        sendNextTurnsQueries();
}

void TurnScheduler::reopen()
{
    m_cycle.reopen(m_clock.now());
    advance();
}

bool TurnScheduler::wantsSecondOpinion() const
{
    return m_drivers.needsSecondOpinion() && m_cycle.phase() == Phase::Acting;
}

bool TurnScheduler::isAwaitingReplies() const
{
    return m_links.awaitsReplies(Lane::Main) || m_links.awaitsReplies(Lane::Side);
}

void TurnScheduler::release()
{
    const bool wasPaused = m_clock.now() > m_cycle.clock().end() + m_cycle.clock().length();
    m_cycle.setRoundTrip(m_links.main().roundTrip());
    m_cycle.release(m_clock.now());
    // A forced wait may have held back a WAIT of ours. The server reads it now, so this turn is spent waiting too.
    if (m_links.awaitsWait())
        m_cycle.wait();
    beginTurn(1, true);
    const bool asks = m_remaining.isReportDue() || (wasPaused && m_remaining.isWorthAsking());
    if (asks && m_cycle.phase() == Phase::Acting && budget().leftForPilot() > 0)
        m_links.send(Lane::Main, {{{&net::turnsLeftVerb}}});
    expectTurnEnd();
    advance();
}

void TurnScheduler::beginTurn(int elapsed, bool exact)
{
    m_remaining.beginTurn(elapsed);
    emit turnBegan(elapsed, exact);
    m_alerts.setAtEnd(m_remaining.isAtEndOfContest(m_state.state().turn()));
}

void TurnScheduler::expectTurnEnd()
{
    const bool willEnd = !m_cycle.paused() && m_cycle.phase() != Phase::Offline;
    m_supervisor.expectTurn(m_cycle.clock().length(), willEnd ? std::optional(m_cycle.clock().end()) : std::nullopt);
}

void TurnScheduler::act()
{
    sendQueuedCalls(Lane::Main);
    if (wantsSecondOpinion() && !takeSecondOpinion())
        return;
    const bool isOverdue = m_cycle.overdue(m_clock.now());
    if (isOverdue && m_links.awaitsReplies(Lane::Side))
        m_links.closeSide();

    // A bot goes first, because whatever it asks the server we need not ask again.
    const bool botThinks = m_drivers.botIsThinking(m_clock.now() < m_cycle.botsDeadline());
    const bool mayAsk = !isAwaitingReplies() && !isOverdue && (!botThinks || m_cycle.justJoined());
    const bool hasSent = mayAsk && sendNextBatch(Lane::Main);
    if (m_cycle.phase() != Phase::Acting)
        return;

    // A paused turn has no deadline, but a single step may end it at any time, so it is checked again now and then.
    const auto wakeAt = [this](net::Time deadline) {
        m_alarm->start(m_cycle.paused() ? m_cycle.clock().length() : deadline - m_clock.now());
    };
    switch (whatIsAwaited(hasSent, botThinks)) {
    case Awaited::Nothing: endTurn(); break;
    case Awaited::Replies: break;
    case Awaited::Bot: wakeAt(m_cycle.botsDeadline()); break;
    case Awaited::Work: wakeAt(m_cycle.deadline()); break;
    }
}

bool TurnScheduler::takeSecondOpinion()
{
    // The pilot must judge the turn as it began, so the bot's calls are held back until it has.
    if (m_links.awaitsReplies(Lane::Main) || sendNextBatch(Lane::Main))
        return false;
    m_drivers.noteSecondOpinion();
    if (m_cycle.phase() != Phase::Acting)
        return false;
    sendQueuedCalls(Lane::Main);
    return true;
}

TurnScheduler::Awaited TurnScheduler::whatIsAwaited(bool hasJustSent, bool botThinks) const
{
    const net::Time now = m_clock.now();
    // The replies would come too late to act on, so WAIT travels right behind the batch.
    if (hasJustSent && !botThinks && !m_cycle.canAwaitReplies(now))
        return Awaited::Nothing;
    if (m_links.awaitsReplies(Lane::Main) && !m_cycle.isLinkSlow())
        return Awaited::Replies;
    if (m_cycle.overdue(now))
        return Awaited::Nothing;
    if (botThinks)
        return Awaited::Bot;
    const bool pilotWorks = m_drivers.driver() != Driver::Bot && m_state.dispatcher().player().busy();
    return isAwaitingReplies() || pilotWorks ? Awaited::Work : Awaited::Nothing;
}

void TurnScheduler::actBesideWait()
{
    m_links.openSide();
    if (!m_links.usable(Lane::Side))
        return;
    sendQueuedCalls(Lane::Side);
    if (isAwaitingReplies() || sendNextBatch(Lane::Side))
        return;
    if (!m_state.dispatcher().player().busy())
        m_cycle.rest();
    emit caughtUp();
}

void TurnScheduler::sendQueuedCalls(Lane lane)
{
    for (std::optional<Call> call; budget().leftForOperator() > 0 && (call = m_queue.take(Origin::Operator));)
        m_links.send(lane, std::move(*call));
    for (const Call& call : m_queue.calls())
        emit orderPostponed(call.ticket);

    // Which of a bot's commands would undo the operator's orders is known only once those are answered.
    if (m_links.awaitsReplyFor(Origin::Operator) || m_links.awaitsReplyFor(Origin::Standing) || wantsSecondOpinion())
        return;
    for (std::optional<Call> call; budget().leftForPilot() > 0 && (call = m_queue.take(Origin::Bot));) {
        const Command& command = call->order.command;
        if (command.isQuery() ||
            (m_state.dispatcher().mode() == Mode::External && !m_state.state().overrules(command))) {
            m_links.send(lane, std::move(*call));
            continue;
        }
        const Reply refusal = Reply::failure(net::code::internalError, "overruled by the operator");
        emit botOverruled(command, refusal);
        call->answer(refusal);
    }
}

bool TurnScheduler::sendNextBatch(Lane lane)
{
    // It captures by value, because a pilot that is given up on may outlive the client.
    const auto isOverdue = [&clock = m_clock, deadline = m_cycle.deadline()] { return clock.now() >= deadline; };
    const Dispatcher::Allowance allowance{.pilotCalls = budget().leftForPilot(),
                                          .operatorCalls = budget().leftForOperator(),
                                          .callsPerTurn = budget().pilotShare(),
                                          .turnsLeft = turnsLeft(),
                                          .overdue = isOverdue,
                                          .pilotRests = !m_config.hasPilot || m_remaining.allArePlayed() ||
                                                        m_drivers.keepsSecondOpinion(),
                                          .lastBatch = !m_cycle.canAwaitReplies(m_clock.now()) || wantsSecondOpinion(),
                                          .botDrives = m_drivers.driver() == Driver::Bot};
    // flush() reports an error only later, from the event loop, so this cannot change the state.
    const auto waitWithoutPilot = [this] {
        if (m_cycle.phase() == Phase::Acting && budget().allowsWait()) {
            sendWait();
            m_links.main().flush();
        }
    };
    Dispatcher::Batch batch =
        m_pilot.nextBatch(allowance, [this] { return m_cycle.pilotsLimit(m_clock.now()); }, waitWithoutPilot);
    for (Order& order : batch.orders)
        m_links.send(lane, {std::move(order), batch.origin});
    return !batch.orders.empty();
}

void TurnScheduler::endTurn()
{
    const net::Seconds left = m_cycle.clock().end() - m_clock.now();
    if (m_remaining.allArePlayed()) {
        if (!m_links.awaitsReplies(Lane::Main))
            emit finished();
    } else if (budget().allowsWait() || budget().exhausted()) {
        // Once the limit is hit, the server answers WAIT with a forced wait, which also ends with the turn.
        const bool cutShort = m_links.awaitsReplies(Lane::Main);
        sendWait();
        if (cutShort && m_drivers.driver() == Driver::Operator)
            m_cycle.reopen(m_clock.now());
    } else if (!m_cycle.paused() && left <= -linkSkew) {
        join();
    } else {
        // Repeated drops have used up even the calls that were kept for WAIT, so the clock must tell the turn's end.
        m_alarm->start(std::max(left, net::Seconds(0)) + 1.01 * linkSkew);
    }
}

void TurnScheduler::sendWait()
{
    m_cycle.wait();
    m_links.send(Lane::Main, {});
}

void TurnScheduler::sendNextTurnsQueries()
{
    // Queries that are still open would be sent twice. After a forced wait, their OK could not be told from the wait's.
    if (!m_cycle.isLinkSlow() || m_links.awaitsQueries() || budget().exhausted())
        return;
    m_links.main().flush();
    for (Order& query : m_state.nextTurnsQueries(budget().pilotShare()))
        m_links.sendForNextTurn({std::move(query)});
    // A login takes three round trips, which an order of the operator's should not have to wait for.
    if (m_config.operatorReserve > 0)
        m_links.openSide();
}

} // namespace beetledeck
