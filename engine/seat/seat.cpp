#include "engine/seat/seat.h"

#include "engine/bots/other_game.h"
#include "net/wire/words.h"

#include <algorithm>

namespace beetledeck {

using Cause = Lookout::Cause;
using Phase = TurnCycle::Phase;

Seat::Seat(SeatConfig config, net::Clock& clock)
    : m_config(std::move(config)), m_clock(clock), m_lookout(m_config, clock, std::bind_front(&Seat::alerted, this)),
      m_memory(m_config, std::bind_front(&Seat::runJob, this), std::bind_front(&Lookout::raise, &m_lookout)),
      m_pilotThread(clock), m_cycle(net::Seconds(m_config.kind.preset.turnSeconds)),
      m_sleepWatch(clock, [this] { m_links.main().drop(tr("This computer stood still, and turns went by")); }),
      m_alarm(clock.makeAlarm([this] { advance(); })),
      m_door(
          m_config, upstream(), [this] { return state().turn(); }, clock),
      m_links(m_config.endpoint, {m_config.kind.preset.calls, m_config.operatorReserve}, clock)
{
    connectLinks();
    connectDoor();
}

Seat::~Seat()
{
    writeJournal();
    // Abandons the player's jobs, which call back into this object.
    dispatcher().replacePlayer(nullptr);
    m_workers.waitForDone();
}

void Seat::start()
{
    m_lookout.start();
    if (isOtherGame(m_config.kind))
        dispatcher().setMode(Mode::External);
    else
        m_links.main().open();
    followModeWithBot();
    // Now, while there is time to install an unpacker.
    if (m_config.kind.task->usesPictures() && !m_config.isNewWorld) {
        m_workers.start([this, task = m_config.kind.task, folder = m_config.archives] {
            try {
                task->checkArchives(folder);
            } catch (const BadInput& error) {
                QMetaObject::invokeMethod(this, [this, text = error.message()] {
                    m_lookout.raiseUntilCleared(Cause::Unpacker, {Alert::Kind::Problem, text});
                });
            }
        });
    }
}

void Seat::order(const std::vector<Command>& commands)
{
    for (const Command& command : commands)
        takeOrder(command, m_tickets.open(state().turn(), command));
    reopenTurn();
    // The operator's work is the one thing that no server can tell us again.
    writeJournal();
}

void Seat::setMode(Mode mode)
{
    if (isOtherGame(m_config.kind))
        return;
    const bool wasExternal = this->mode() == Mode::External;
    m_memory.setMode(mode);
    if (wasExternal != (mode == Mode::External))
        followModeWithBot();
    if (mode == Mode::Manual)
        emit changed();
    else
        reopenTurn();
    writeJournal();
}

void Seat::acceptProposals()
{
    dispatcher().acceptProposals();
    reopenTurn();
}

void Seat::setSettings(const Settings& settings)
{
    dispatcher().settings() = settings;
}

void Seat::setPace(net::Seconds turnLength, bool paused)
{
    m_config.kind.preset.turnSeconds = turnLength.count();
    m_paused = paused;
    applyPace();
}

void Seat::applyPace()
{
    // A turn that waits for the bot has no deadline, just as a paused one has none.
    m_cycle.setPace(m_clock.now(), net::Seconds(m_config.kind.preset.turnSeconds), m_paused || holdsWorld());
    m_links.main().setPatient(m_cycle.paused());
    watchForSleep();
    advance();
}

void Seat::setBotChoices(const BotChoices& choices)
{
    m_config.bot = choices;
    m_door.workbench().review();
    if (m_cycle.paused() != (m_paused || holdsWorld()))
        applyPace();
    reopenTurn();
}

void Seat::runBot(bool runs)
{
    m_lookout.clear(Cause::BotStart);
    try {
        if (runs)
            m_door.launch();
        else
            m_door.workbench().stop();
    } catch (const BadInput& error) {
        m_lookout.raiseUntilCleared(Cause::BotStart, {Alert::Kind::Bot, error.message()});
    }
}

SeatStatus Seat::status() const
{
    const bool hasNoMoreToSay = m_cycle.phase() == Phase::Waiting || (m_cycle.waits() && m_links.sideFailed());
    SeatStatus status{.link = m_links.main().state(),
                      .linkError = m_lookout.linkError(),
                      .mode = mode(),
                      .turn = state().turn(),
                      .score = state().score(),
                      .gauge = state().gauge(),
                      .callsUsed = budget().used(),
                      .callLimit = budget().limit(),
                      .turnEnd = m_cycle.clock().end(),
                      .turnLength = m_cycle.clock().length(),
                      .paused = m_paused || m_links.main().serverIsPaused(),
                      .idle = hasNoMoreToSay && m_links.main().parkedNow() && !m_links.awaitsReplies(Lane::Side),
                      .pilotStandsIn = driver() == Driver::StandIn,
                      .problem = m_lookout.problem(),
                      .proposals = m_memory.dispatcher().proposals(),
                      .tickets = m_tickets.tickets(),
                      .otherTickets = m_tickets.otherTickets(),
                      .driver = driver(),
                      .roundTrip = m_cycle.roundTrip(),
                      .season = state().season(),
                      .turnedAway = m_links.main().wasTurnedAway(),
                      .pastTheEnd = m_lookout.isPastTheEnd(),
                      .stallTurns = state().stallTurns(),
                      .alerts = m_lookout.standingAlerts()};
    m_door.describe(status);
    return status;
}

Driver Seat::driver() const
{
    return driverOf(mode(), m_door.pilotStandsIn());
}

std::optional<int> Seat::turnsLeft() const
{
    if (m_config.turns)
        return std::max(*m_config.turns - m_turnsPlayed, 0);
    const std::optional<int> byTime =
        m_config.contestEnd ? m_cycle.clock().turnsUntil(*m_config.contestEnd) : std::nullopt;
    const std::optional<int> byCount = contestTurnsLeft();
    return byTime && byCount ? std::min(byTime, byCount) : std::max(byTime, byCount);
}

std::optional<int> Seat::contestTurnsLeft() const
{
    if (!m_config.contestTurns)
        return std::nullopt;
    const int left = m_reportedTurnsLeft.value_or(*m_config.contestTurns - state().turn());
    return left > 0 ? std::optional(left) : std::nullopt;
}

void Seat::takeOrder(const Command& command, int ticket)
{
    if (command.isDirective())
        record({state().turn(), Origin::Operator, command}, ticket);
    else if (command.is(net::waitVerb))
        m_tickets.settle(ticket, Ticket::Status::Refused, tr("The seat sends WAIT by itself"));
    else if (!m_links.usable(Lane::Main))
        m_tickets.settle(ticket, Ticket::Status::Refused, tr("There is no connection"));
    else if (!m_queue.add({{command}, Origin::Operator, ticket}))
        m_tickets.settle(ticket, Ticket::Status::Refused, tr("Too many orders are waiting"));
}

void Seat::takeBotCall(const Command& command, Relay::Answer answer)
{
    m_queue.add({{command}, Origin::Bot, 0, std::move(answer)});
    watchDriver();
    reopenTurn();
}

Relay::Upstream Seat::upstream()
{
    const auto callsLeft = [this] { return budget().leftForPilot() - m_queue.count(Origin::Bot); };
    const auto timeLeft = [this] {
        return m_cycle.paused() ? m_cycle.clock().length()
                                : std::max(m_cycle.clock().end() - m_clock.now(), net::Seconds(0));
    };
    return {std::bind_front(&Seat::takeBotCall, this), callsLeft, timeLeft};
}

void Seat::connectDoor()
{
    connect(&m_door, &BotDoor::stirred, this, [this] {
        watchDriver();
        advance();
    });
    connect(&m_door, &BotDoor::alerted, this, [this](const Alert& alert) { m_lookout.raise(alert); });
    connect(&m_door, &BotDoor::linkChanged, this, [this](const QString& trouble) {
        if (trouble.isEmpty())
            m_lookout.clear(Cause::Link);
        else
            m_lookout.raiseUntilCleared(Cause::Link, {Alert::Kind::LinkLost, trouble});
    });
    connect(&m_door, &BotDoor::answered, this, [this](const Aside& aside) {
        m_memory.note(aside);
        emit setAside(aside);
        emit changed();
    });
    connect(&m_door, &BotDoor::turnEnded, this, [this] {
        m_cycle.release(m_clock.now());
        m_cycle.lose();
        beginTurn(1, true);
        emit changed();
        if (hasPlayedAllTurns())
            emit finished();
    });
    connect(&m_door.workbench(), &Workbench::said, this, [this](const BotLine& line) {
        emit botSaid(line);
        emit changed();
    });
    connect(&m_door.workbench(), &Workbench::drew, this, [this](const QString& line, const Drawing& drawing) {
        m_memory.note(Drew{line});
        if (drawing.kind == Drawing::Kind::Chart) {
            m_memory.plot({state().turn(), drawing.text, drawing.value});
            emit plotted({state().turn(), drawing.text, drawing.value});
        }
        emit changed();
    });
}

void Seat::followModeWithBot()
{
    try {
        if (mode() == Mode::External)
            m_door.open();
        runBot(mode() == Mode::External && !m_config.bot.command.isEmpty());
    } catch (const BadInput& error) {
        m_lookout.raiseUntilCleared(Cause::BotStart, {Alert::Kind::Bot, error.message()});
    }
    if (m_cycle.paused() != (m_paused || holdsWorld()))
        applyPace();
}

void Seat::watchDriver()
{
    // Where nobody stands in, there is no change of driver to tell of.
    if (m_config.bot.pilotStandsIn && !holdsWorld() && !isOtherGame(m_config.kind))
        m_lookout.drivenBy(driver());
    else
        m_lookout.clear(Cause::Driver);
}

bool Seat::wantsOpinion() const
{
    return m_config.bot.secondOpinion && !m_hasOpinion && driver() == Driver::Bot && m_cycle.phase() == Phase::Acting;
}

bool Seat::botIsThinking() const
{
    const Relay* relay = m_door.relay();
    if (driver() != Driver::Bot || !relay)
        return false;
    return holdsWorld() ? !relay->hasBot() || relay->botIsThinking()
                        : relay->botIsThinking() && m_clock.now() < m_cycle.botsDeadline();
}

void Seat::runJob(std::function<void()> job)
{
    const auto collect = [this] {
        dispatcher().player().attend();
        // A proposal is worth a second connection; a pilot that flies can wait for the next turn.
        if (mode() == Mode::Assist)
            m_cycle.reopen(m_clock.now());
        advance();
    };
    m_workers.start([this, collect, job = std::move(job)] {
        job();
        QMetaObject::invokeMethod(this, collect, Qt::QueuedConnection);
    });
}

void Seat::connectLinks()
{
    const net::Session* session = &m_links.main();
    connect(session, &net::Session::ready, this, [this, session] {
        m_lookout.linked();
        m_loginClaim.claim(session->serverAddress(), m_config.endpoint.login);
        m_memory.confirmLogin();
        emit linked();
        join();
    });
    connect(session, &net::Session::parked, this, &Seat::onParked);
    connect(session, &net::Session::released, this, &Seat::onReleased);
    connect(session, &net::Session::stateChanged, this, [this, session] {
        m_lookout.linkStateIs(session->state());
        emit changed();
    });
    connect(&m_loginClaim, &LoginClaim::sharedChanged, this, [this](bool isShared) {
        m_lookout.loginIsShared(isShared);
        emit changed();
    });
    connect(&m_links, &LinkPair::answered, this, &Seat::onAnswered);
    connect(&m_links, &LinkPair::freed, this, &Seat::advance);
    connect(&m_links, &LinkPair::lost, this, &Seat::onLost);
    connect(&m_links, &LinkPair::sideDropped, this, [this] { m_memory.doubt(); });
    connect(&m_links, &LinkPair::sideLost, this,
            [this](const QString& reason) { m_lookout.raise({Alert::Kind::LinkLost, tr("No link: %1").arg(reason)}); });
}

void Seat::join()
{
    // Within the same turn the server still counts the calls of a lost connection or a dead process, and so do we.
    if (const auto resumed = m_memory.takeResumedEntry()) {
        if (const int ended = turnsSince(*resumed, m_cycle.clock().length()))
            m_memory.beginTurn(ended);
        else
            m_links.resumeTurn(resumed->calls);
    }
    m_cycle.setRoundTrip(m_links.main().roundTrip());
    if (const int ended = m_cycle.join(m_clock.now()))
        beginTurn(ended, false);
    // Heist does not number its turns, so a seat that joins late or after a pause cannot count them itself.
    if (m_config.contestTurns && budget().leftForPilot() > 0)
        m_links.send(Lane::Main, {{{&net::turnsLeftVerb}}});
    watchForSleep();
    advance();
}

void Seat::onLost(const QString& reason)
{
    m_cycle.lose();
    m_sleepWatch.stop();
    while (const auto call = m_queue.take(Origin::Operator))
        m_tickets.settle(call->ticket, Ticket::Status::Refused, tr("The connection was lost before it was sent"));
    m_memory.doubt();
    writeJournal();
    m_lookout.linkLost(reason, m_links.main());
    emit changed();
}

void Seat::onAnswered(const Call& call, const Reply& reply)
{
    if (call.order.command.is(net::turnsLeftVerb)) {
        if (reply.ok())
            m_reportedTurnsLeft = net::toInteger(reply.lines.front());
        m_lookout.setLastTurn(contestTurnsLeft() == 1);
        return;
    }
    const Exchange exchange{state().turn(), call.origin, call.order.command, reply, call.order.reason};
    if (call.answer)
        call.answer(reply);
    if (m_door.relay() && (m_cycle.isLinkSlow() || m_config.bot.secondOpinion))
        m_door.relay()->overhear(exchange);
    record(exchange, call.ticket);
    m_lookout.answered(exchange);

    if (m_links.main().parkedNow() && m_cycle.phase() == Phase::Acting)
        m_cycle.wait();
    else if (call.order.command.is(net::waitVerb) && !reply.ok() && !reply.forcesWaiting() && !m_cycle.retryWait())
        m_links.main().drop(tr("The server refuses WAIT"));
}

void Seat::onParked(std::optional<double> seconds)
{
    if (m_sleepWatch.check())
        return;
    if (seconds)
        m_cycle.park(m_clock.now() + net::Seconds(*seconds));
    if (m_cycle.clock().measured())
        m_lookout.turnLengthIs(m_cycle.clock().length());
    watchForSleep();
    // Now, while there is nothing else to do.
    m_tickets.review(state());
    writeJournal();
    emit changed();
}

void Seat::onReleased()
{
    if (m_sleepWatch.check())
        return;
    m_cycle.setRoundTrip(m_links.main().roundTrip());
    m_cycle.release(m_clock.now());
    // A forced wait may have held back a WAIT of ours, which now sleeps through this turn.
    if (m_links.awaitsWait())
        m_cycle.wait();
    beginTurn(1, true);
    watchForSleep();
    advance();
}

void Seat::beginTurn(int elapsed, bool exact)
{
    writeJournal();
    emit turnEnded({state().turn(), state().score(), state().gauge(), driver(), state().season() != Season::Open});
    m_lookout.turnEnded(state(), mode());
    m_links.beginTurn(exact);
    m_turnsPlayed += elapsed;
    m_memory.beginTurn(elapsed);
    if (m_reportedTurnsLeft)
        *m_reportedTurnsLeft -= elapsed;
    m_lookout.setLastTurn(contestTurnsLeft() == 1);
    m_hasOpinion = false;
    if (m_door.relay())
        m_door.relay()->beginTurn(elapsed);
    watchDriver();
}

void Seat::watchForSleep()
{
    m_links.main().expectTurnsOf(m_cycle.clock().length());
    if (m_cycle.paused() || m_cycle.phase() == Phase::Offline)
        m_sleepWatch.stop();
    else
        m_sleepWatch.watch(m_cycle.clock().end());
}

void Seat::record(Exchange exchange, int ticket)
{
    m_memory.record(exchange);
    if (ticket != 0)
        m_tickets.settle(ticket, exchange, *m_config.kind.task);
    else
        m_tickets.witness(exchange, *m_config.kind.task);
    emit exchanged(exchange);
}

void Seat::writeJournal()
{
    m_memory.write(budget().used() + m_door.callsPassed(), driver() == Driver::StandIn);
    if (!m_memory.journalIsFailing())
        m_lookout.clear(Cause::Journal);
}

int Seat::finishJournal()
{
    writeJournal();
    return m_memory.unsavedEntries();
}

void Seat::reopenTurn()
{
    m_cycle.reopen(m_clock.now());
    advance();
}

void Seat::advance()
{
    emit changed();
    if (m_cycle.phase() == Phase::Acting)
        act();
    else if (m_cycle.phase() == Phase::Reopened)
        actBesideWait();
    if (m_cycle.waits())
        lookAhead();
}

void Seat::act()
{
    sendQueuedCalls(Lane::Main);
    // The pilot judges the turn as it began, so the bot's lines wait for that.
    if (wantsOpinion()) {
        if (m_links.awaitsReplies(Lane::Main) || sendNextBatch(Lane::Main))
            return;
        m_hasOpinion = true;
        if (m_cycle.phase() != Phase::Acting)
            return;
        sendQueuedCalls(Lane::Main);
    }
    if (m_links.awaitsReplies(Lane::Side) && m_cycle.overdue(m_clock.now()))
        m_links.closeSide();

    // A bot goes first, and whatever it has looked at needs no look of ours.
    const bool botThinks = botIsThinking();
    const bool pilotFlies = mode() != Mode::Manual && driver() != Driver::Bot;
    const bool mayAsk = !m_links.awaitsReplies(Lane::Main) && !m_links.awaitsReplies(Lane::Side) &&
                        !m_cycle.overdue(m_clock.now()) && (!botThinks || m_cycle.justJoined());
    const bool sent = mayAsk && sendNextBatch(Lane::Main);
    if (m_cycle.phase() != Phase::Acting)
        return;

    const net::Time now = m_clock.now();
    const bool waitGoesBehind = sent && !botThinks && !m_cycle.canAwaitReplies(now);
    if (!waitGoesBehind && m_links.awaitsReplies(Lane::Main) && !m_cycle.isLinkSlow())
        return;
    const bool moreMayCome = botThinks || m_links.awaitsReplies(Lane::Main) || m_links.awaitsReplies(Lane::Side) ||
                             (pilotFlies && dispatcher().player().busy());
    if (moreMayCome && !waitGoesBehind && !m_cycle.overdue(now)) {
        // A paused turn has no deadline, but a step may end it at any time.
        m_alarm->start(m_cycle.paused() ? m_cycle.clock().length()
                                        : (botThinks ? m_cycle.botsDeadline() : m_cycle.deadline()) - now);
    } else {
        endTurn();
    }
}

void Seat::actBesideWait()
{
    m_links.openSide();
    if (!m_links.usable(Lane::Side))
        return;
    sendQueuedCalls(Lane::Side);
    if (m_links.awaitsReplies(Lane::Main) || m_links.awaitsReplies(Lane::Side) || sendNextBatch(Lane::Side))
        return;
    if (!dispatcher().player().busy())
        m_cycle.rest();
    if (mode() != Mode::External)
        writeJournal();
}

void Seat::sendQueuedCalls(Lane lane)
{
    for (std::optional<Call> call; budget().leftForOperator() > 0 && (call = m_queue.take(Origin::Operator));)
        m_links.send(lane, std::move(*call));
    for (const Call& call : m_queue.calls())
        m_tickets.settle(call.ticket, Ticket::Status::Pending, tr("Waits for the next turn's calls"));

    // What the operator's orders rule out is known only once they are answered.
    if (m_links.awaitsReplyFor(Origin::Operator) || m_links.awaitsReplyFor(Origin::Standing) || wantsOpinion())
        return;
    for (std::optional<Call> call; budget().leftForPilot() > 0 && (call = m_queue.take(Origin::Bot));) {
        const Command& command = call->order.command;
        if (command.isQuery() || (mode() == Mode::External && !state().overrules(command))) {
            m_links.send(lane, std::move(*call));
            continue;
        }
        const Reply refusal = Reply::failure(net::code::internalError, "overruled by the operator");
        m_door.setAside(QString::fromStdString(command.text()), QString::fromStdString(refusal.text()).trimmed());
        call->answer(refusal);
    }
}

bool Seat::sendNextBatch(Lane lane)
{
    // By value: a pilot that is given up on may outlive the seat.
    const auto isOverdue = [&clock = m_clock, deadline = m_cycle.deadline()] { return clock.now() >= deadline; };
    Dispatcher::Batch batch =
        dispatcher().next({.pilotCalls = budget().leftForPilot(),
                           .operatorCalls = budget().leftForOperator(),
                           .callsPerTurn = budget().pilotShare(),
                           .turnsLeft = turnsLeft(),
                           .overdue = isOverdue,
                           .pilotRests = hasPlayedAllTurns() || (driver() == Driver::Bot && !wantsOpinion()),
                           .runPilot = std::bind_front(&Seat::runPilot, this),
                           .lastBatch = !m_cycle.canAwaitReplies(m_clock.now()) || wantsOpinion(),
                           .secondOpinion = wantsOpinion()});
    if (m_pilotThread.takeAbandonment()) {
        m_memory.replacePlayer();
        m_lookout.raise({Alert::Kind::PilotTrouble, tr("The pilot was stuck, and a new one has taken its place")});
    }
    if (const QString failure = dispatcher().takePilotFailure(); !failure.isEmpty())
        m_lookout.raise({Alert::Kind::PilotTrouble, tr("The pilot failed: %1").arg(failure)});
    m_lookout.playerReports(dispatcher().player().problem());
    for (Order& order : batch.orders)
        m_links.send(lane, {std::move(order), batch.origin});
    return !batch.orders.empty();
}

Orders Seat::runPilot(std::function<Orders()> plan)
{
    if (!m_pilotThread.hasRoom())
        return {};
    // The pilot is still reading the state, so nothing here may change it; flush() reports no error until later.
    const auto goOnWithoutIt = [this] {
        if (m_cycle.phase() == Phase::Acting && budget().allowsWait()) {
            sendWait();
            m_links.main().flush();
        }
        m_lookout.raise({Alert::Kind::PilotTrouble, tr("The pilot overran its deadline, so the turn went without it")});
    };
    return m_pilotThread.run(std::move(plan), m_cycle.pilotsLimit(m_clock.now()), goOnWithoutIt).value_or(Orders());
}

void Seat::endTurn()
{
    const net::Seconds left = m_cycle.clock().end() - m_clock.now();
    if (hasPlayedAllTurns()) {
        if (!m_links.awaitsReplies(Lane::Main))
            emit finished();
    } else if (budget().allowsWait() || budget().exhausted()) {
        // Once the limit is hit, forced waiting is the only way to the next turn.
        const bool cutShort = m_links.awaitsReplies(Lane::Main);
        sendWait();
        if (cutShort && mode() == Mode::Assist)
            m_cycle.reopen(m_clock.now());
    } else if (!m_cycle.paused() && left <= -linkSkew) {
        join();
    } else {
        // Repeated drops have used up even the calls kept for WAIT: sit the turn out by the clock.
        m_alarm->start(std::max(left, net::Seconds(0)) + 1.01 * linkSkew);
    }
}

void Seat::sendWait()
{
    m_cycle.wait();
    m_links.send(Lane::Main, {});
}

void Seat::lookAhead()
{
    // Looks that are still open would be asked again, and behind a forced wait they could not be told from its end.
    if (!m_cycle.isLinkSlow() || m_links.awaitsLooks() || budget().exhausted())
        return;
    m_links.main().flush();
    for (Order& look : m_memory.nextTurnsLooks(budget().pilotShare()))
        m_links.sendForNextTurn({std::move(look)});
    // A login takes three round trips, which an order should not have to wait for.
    if (m_config.operatorReserve > 0)
        m_links.openSide();
}

} // namespace beetledeck
