#include "client/game_client.h"

namespace beetledeck {

using Cause = AlertMonitor::Cause;

GameClient::GameClient(ClientConfig config, net::Clock& clock)
    : Client(std::move(config), clock),
      m_state(m_config, std::bind_front(&GameClient::runJob, this), std::bind_front(&AlertMonitor::raise, &m_alerts)),
      m_drivers(m_config, m_state.dispatcher()),
      m_bots(
          m_config, m_state.recorder(), m_alerts, [this] { return listen(); }, [this] { return state().turn(); },
          clock),
      m_link(m_config, m_alerts, clock), m_scheduler(m_config, m_state, m_link, m_drivers, m_alerts, clock)
{
    forwardSignalsOf(m_bots);
    connect(&m_bots, &BotGateway::prompted, this, &GameClient::reportDriver);
    connectLink();
    connectScheduler();
}

GameClient::~GameClient()
{
    writeJournal();
    // This abandons the player's jobs, which call back into this object.
    m_state.dispatcher().replacePlayer(nullptr);
    m_workers.waitForDone();
}

void GameClient::start()
{
    m_alerts.start();
    m_link.links().main().open();
    followModeWithBot();
    if (m_config.kind.task->usesPictures && !m_config.isNewWorld)
        checkArchives();
}

void GameClient::setBotChoices(const BotChoices& choices)
{
    m_config.bot = choices;
    m_bots.applyConfig();
    if (m_scheduler.cycle().paused() != turnHasNoDeadline())
        applyPace();
    m_scheduler.reopen();
}

void GameClient::order(const std::vector<Command>& commands)
{
    for (const Command& command : commands)
        takeOrder(command, m_orders.open(state().turn(), command));
    m_scheduler.reopen();
    // The operator's work is the one thing that no server can tell us again.
    writeJournal();
}

void GameClient::setMode(Mode mode)
{
    if (needsPilot(mode) && !m_config.hasPilot)
        return;
    const bool wasExternal = this->mode() == Mode::External;
    m_state.setMode(mode);
    if (wasExternal != (mode == Mode::External))
        followModeWithBot();
    m_scheduler.reopen();
    writeJournal();
}

void GameClient::setPace(net::Seconds turnLength, bool paused)
{
    m_config.kind.preset.turnSeconds = turnLength.count();
    m_paused = paused;
    applyPace();
}

void GameClient::noteRivals(const std::map<QString, double>& scores)
{
    for (const auto& [tag, score] : scores)
        m_state.recorder().plot({state().turn(), rivalChartMark + tag, score});
}

int GameClient::flushJournal()
{
    writeJournal();
    return m_state.recorder().unsavedEntries();
}

ClientStatus GameClient::status() const
{
    const net::ReconnectingConnection& connection = m_link.links().main();
    const TurnCycle& cycle = m_scheduler.cycle();
    const Relay* relay = m_drivers.relay();
    ClientStatus status{.link = connection.state(),
                        .linkError = m_alerts.linkError(),
                        .mode = mode(),
                        .turn = state().turn(),
                        .score = state().score(),
                        .gauge = state().gauge(),
                        .callsUsed = m_link.links().budget().used(),
                        .callLimit = m_link.links().budget().limit(),
                        .turnEnd = cycle.clock().end(),
                        .turnLength = cycle.clock().length(),
                        .paused = m_paused || connection.serverIsPaused(),
                        .idle = m_scheduler.isIdle(),
                        .relayPort = relay ? relay->port() : 0,
                        .hasPilot = m_config.hasPilot,
                        .problem = m_alerts.problem(),
                        .plans = state().sharedPlans(),
                        .tickets = m_orders.tickets(),
                        .otherTickets = m_orders.otherTickets(),
                        .driver = m_drivers.driver(),
                        .roundTrip = cycle.roundTrip(),
                        .scoringPhase = state().scoringPhase(),
                        .turnedAway = connection.wasClosedBeforeGreeting(),
                        .pastTheEnd = m_alerts.isPastTheEnd(),
                        .turnsLeft = m_scheduler.turnsLeft(),
                        .stallTurns = state().stallTurns(),
                        .botQuietTurns = relay ? relay->silentTurns() : 0,
                        .botConnected = relay && relay->hasBot(),
                        .alerts = m_alerts.standingAlerts()};
    m_bots.describe(status);
    return status;
}

void GameClient::connectLink()
{
    connect(&m_link, &LinkSupervisor::connected, this, [this] {
        m_state.recorder().confirmLogin();
        emit linked();
        m_scheduler.join();
    });
    connect(&m_link, &LinkSupervisor::parked, this, &GameClient::onParked);
    connect(&m_link, &LinkSupervisor::lost, this, &GameClient::onLost);
    connect(&m_link, &LinkSupervisor::changed, this, &Client::changed);
    connect(&m_link.links(), &LinkPair::answered, this, &GameClient::onAnswered);
    connect(&m_link.links(), &LinkPair::sideDropped, this, [this] { m_state.invalidate(); });
}

void GameClient::connectScheduler()
{
    connect(&m_scheduler, &TurnScheduler::changed, this, &Client::changed);
    connect(&m_scheduler, &TurnScheduler::finished, this, &Client::finished);
    connect(&m_scheduler, &TurnScheduler::turnBegan, this, &GameClient::beginTurn);
    connect(&m_scheduler, &TurnScheduler::caughtUp, this, [this] {
        if (mode() != Mode::External)
            writeJournal();
    });
    connect(&m_scheduler, &TurnScheduler::orderPostponed, this, [this](int ticket) {
        m_orders.settle(ticket, Ticket::Status::Pending, tr("Waits for the next turn's calls"));
    });
    connect(&m_scheduler, &TurnScheduler::botOverruled, this, [this](const Command& command, const Reply& refusal) {
        m_bots.log(QString::fromStdString(command.text()), QString::fromStdString(refusal.text()).trimmed());
    });
}

void GameClient::checkArchives()
{
    // It is done at the start, while there is still time to install an unpacker.
    m_workers.start([this, task = m_config.kind.task, folder = m_config.archives] {
        try {
            task->clientSide->checkArchives(folder);
        } catch (const BadInput& error) {
            QMetaObject::invokeMethod(this, [this, text = error.message()] {
                m_alerts.raiseUntilCleared(Cause::Unpacker, {Alert::Kind::Problem, text});
            });
        }
    });
}

void GameClient::runJob(std::function<void()> job)
{
    const auto collect = [this] {
        m_state.dispatcher().player().attend();
        // A person is waiting for an offer, so that is worth a second connection. Autopilot can wait for the next turn.
        if (m_drivers.driver() == Driver::Operator)
            m_scheduler.reopen();
        else
            m_scheduler.advance();
    };
    m_workers.start([this, collect, job = std::move(job)] {
        job();
        QMetaObject::invokeMethod(this, collect, Qt::QueuedConnection);
    });
}

quint16 GameClient::listen()
{
    if (m_drivers.relay())
        return m_drivers.relay()->port();
    const auto forward = [this](const Command& command, Relay::Answer answer) {
        m_scheduler.queue().add({{command}, Origin::Bot, 0, std::move(answer)});
        reportDriver();
        m_scheduler.reopen();
    };
    const Relay::Upstream upstream{forward, [this] { return m_scheduler.callsLeftForBot(); },
                                   [this] { return m_scheduler.timeLeft(); },
                                   [this] { return m_scheduler.turnsLeft(); }};
    m_drivers.setRelay(std::make_unique<Relay>(m_config, upstream, m_clock));
    connect(m_drivers.relay(), &Relay::answered, &m_bots, &BotGateway::log);
    connect(m_drivers.relay(), &Relay::botsChanged, &m_scheduler, [this] {
        // What the bot printed before its WAIT belongs to this turn.
        m_bots.drain();
        reportDriver();
        m_scheduler.advance();
    });
    return m_drivers.relay()->port();
}

void GameClient::followModeWithBot()
{
    if (mode() == Mode::External)
        m_bots.open();
    else
        m_bots.runBot(false);
    if (m_scheduler.cycle().paused() != turnHasNoDeadline())
        applyPace();
}

void GameClient::reportDriver()
{
    // A stand-in would change the very game that the bot's author is inspecting.
    if (m_drivers.relay() && !m_bots.prompt().isEmpty())
        m_drivers.relay()->notePlay();
    // Where the pilot may not stand in, the driver never changes by itself.
    if (m_drivers.allowsStandIn())
        m_alerts.drivenBy(m_drivers.driver());
    else
        m_alerts.clear(Cause::Driver);
}

void GameClient::applyPace()
{
    m_scheduler.setPace(net::Seconds(m_config.kind.preset.turnSeconds), turnHasNoDeadline());
}

void GameClient::takeOrder(const Command& command, int ticket)
{
    if (!m_config.hasPilot && m_config.kind.task->clientSide->needsPilot(command)) {
        m_orders.settle(ticket, Ticket::Status::Refused,
                        tr("This needs a pilot, and the contest is played without them"));
        return;
    }
    if (const Plan* plan = command.is(rejectPlanVerb) ? state().plans().find(command.arguments[0]) : nullptr;
        plan && plan->source == Plan::Source::Directive && !plan->isOver()) {
        for (const Command& withdrawal : state().withdrawalOf(*plan))
            record({state().turn(), Origin::Operator, withdrawal}, m_orders.open(state().turn(), withdrawal));
    }
    if (command.isDirective())
        record({state().turn(), Origin::Operator, command}, ticket);
    else if (command.is(net::waitVerb))
        m_orders.settle(ticket, Ticket::Status::Refused, tr("Beetledeck sends WAIT by itself"));
    else if (!m_link.links().usable(LinkPair::Lane::Main))
        m_orders.settle(ticket, Ticket::Status::Refused, tr("There is no connection"));
    else if (!m_scheduler.queue().add({{command}, Origin::Operator, ticket}))
        m_orders.settle(ticket, Ticket::Status::Refused, tr("Too many orders are waiting"));
}

void GameClient::onAnswered(const Call& call, const Reply& reply)
{
    if (call.order.command.is(net::turnsLeftVerb)) {
        m_scheduler.reportTurnsLeft(reply);
        if (m_scheduler.outlastsAnnouncedEnd(true))
            m_config.contestEnd.reset();
        return;
    }
    const Exchange exchange{state().turn(), call.origin, call.order.command, reply, call.order.reason, call.order.plan};
    if (call.answer)
        call.answer(reply);
    if (m_drivers.relay() && (m_scheduler.cycle().isLinkSlow() || m_config.bot.secondOpinion))
        m_drivers.relay()->noteExchange(exchange);
    record(exchange, call.ticket);
    m_alerts.answered(exchange);
    m_scheduler.follow(call.order.command, reply);
}

void GameClient::onParked(std::optional<double> seconds)
{
    m_scheduler.park(seconds);
    // These take time, so they are done now, while there is nothing to send.
    m_orders.review(state());
    writeJournal();
    emit changed();
}

void GameClient::onLost()
{
    m_scheduler.lose();
    while (const auto call = m_scheduler.queue().take(Origin::Operator))
        m_orders.settle(call->ticket, Ticket::Status::Refused, tr("The connection was lost before it was sent"));
    m_state.invalidate();
    writeJournal();
}

void GameClient::beginTurn(int elapsed, bool exact)
{
    writeJournal();
    emit turnEnded({state().turn(), state().score(), state().gauge(), m_drivers.driver(),
                    state().scoringPhase() != ScoringPhase::Open});
    const bool playsUnattended = mode() == Mode::Autopilot || mode() == Mode::External;
    m_alerts.turnEnded(state().score(), playsUnattended ? state().stallTurns() : 0);
    m_link.links().beginTurn(exact);
    m_state.beginTurn(elapsed);
    m_drivers.beginTurn(elapsed);
    m_hasPlayedATurn |= exact;
    if (exact && m_scheduler.outlastsAnnouncedEnd(false))
        m_config.contestEnd.reset();
    reportDriver();
}

void GameClient::record(Exchange exchange, int ticket)
{
    m_state.record(exchange);
    // If only the journal was of another world, no bot has seen that one.
    if (m_state.takeChangeOfWorld() && m_hasPlayedATurn)
        forgetOldWorld();
    if (ticket != 0)
        m_orders.settle(ticket, exchange, *m_config.kind.task);
    else
        m_orders.witness(exchange, *m_config.kind.task);
    emit exchanged(exchange);
}

void GameClient::forgetOldWorld()
{
    m_orders.clear();
    // The relay hides outages from the bots, so they would go on with what they know of the old world.
    m_bots.restart();
    if (m_drivers.relay())
        m_drivers.relay()->dropBots();
}

void GameClient::writeJournal()
{
    m_state.write(m_link.links().budget().used(), m_drivers.driver() == Driver::StandIn);
    if (!m_state.recorder().isFailing())
        m_alerts.clear(Cause::Journal);
}

} // namespace beetledeck
