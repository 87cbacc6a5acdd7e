#include "engine/seat/seat.h"

namespace beetledeck {
namespace {

constexpr std::size_t mostQueuedOrders = 2000;

} // namespace

Seat::Seat(SeatConfig config, net::Clock& clock)
    : m_config(std::move(config)), m_clock(clock),
      m_memory(m_config, std::bind_front(&Seat::runJob, this),
               [this](const Alert& raised) { alert(raised.kind, raised.text); }),
      m_pilotThread(clock), m_budget(m_config.kind.preset.calls, m_config.operatorReserve),
      m_turnClock(net::Seconds(m_config.kind.preset.turnSeconds)), m_alarm(clock.makeAlarm([this] { pump(); }))
{
    connectMainLink();
}

Seat::~Seat()
{
    m_memory.write(m_budget.used());
    // Abandons the player's jobs, which call back into this object.
    m_memory.dispatcher().replacePlayer(nullptr);
    m_workers.waitForDone();
}

void Seat::start()
{
    for (const Alert& early : std::exchange(m_earlyAlerts, std::nullopt).value_or(std::vector<Alert>()))
        emit alerted(early);
    openRelayIfExternal();
    m_main.session->open();
}

void Seat::order(const std::vector<Command>& commands)
{
    for (const Command& command : commands)
        takeOrder(command, m_tickets.open(state().turn(), command));
    reopenTurn();
    // The operator's work is the one thing that no server can tell us again.
    m_memory.write(m_budget.used());
}

void Seat::setMode(Mode mode)
{
    m_memory.setMode(mode);
    openRelayIfExternal();
    if (mode == Mode::Manual)
        emit changed();
    else
        reopenTurn();
    m_memory.write(m_budget.used());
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

void Seat::openRelay()
{
    if (m_relay)
        return;
    m_relay = std::make_unique<Relay>(
        m_config,
        Relay::Upstream{std::bind_front(&Seat::takeBotCall, this),
                        [this] { return m_budget.leftForPilot() - static_cast<int>(m_botCalls.size()); },
                        [this] {
                            return m_paused ? m_turnClock.length()
                                            : std::max(m_turnClock.end() - m_clock.now(), net::Seconds(0));
                        }},
        m_clock);
    connect(m_relay.get(), &Relay::stirred, this, &Seat::pump);
}

SeatStatus Seat::status() const
{
    return {.link = m_main.session->state(),
            .linkError = m_linkError,
            .mode = mode(),
            .turn = state().turn(),
            .score = state().score(),
            .gauge = state().gauge(),
            .callsUsed = m_budget.used(),
            .callLimit = m_budget.limit(),
            .turnEnd = m_turnClock.end(),
            .turnLength = m_turnClock.length(),
            .paused = m_paused,
            .idle = m_waiting && m_main.open.empty() && m_side.open.empty() && (!m_reopened || m_sideFailed),
            .relayPort = m_relay ? m_relay->port() : 0,
            .pilotStandsIn = pilotStandsIn(),
            .problem = m_problem,
            .proposals = m_memory.dispatcher().proposals(),
            .tickets = m_tickets.tickets()};
}

void Seat::alert(Alert::Kind kind, const QString& text)
{
    if (m_earlyAlerts)
        m_earlyAlerts->push_back({kind, text});
    else
        emit alerted({kind, text});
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

void Seat::takeBotCall(const Command& command, Relay::Answer answer)
{
    m_botCalls.push_back({{command}, Origin::Bot, 0, std::move(answer)});
    watchBots();
    reopenTurn();
}

void Seat::openRelayIfExternal()
{
    try {
        if (mode() == Mode::External)
            openRelay();
    } catch (const BadInput& error) {
        alert(Alert::Kind::Bot, error.message());
    }
}

void Seat::watchBots()
{
    const bool drives = mode() == Mode::External && !pilotStandsIn();
    if (std::exchange(m_botDrove, drives) != drives && mode() == Mode::External)
        alert(Alert::Kind::Bot, drives ? tr("The bot drives") : tr("The bot is quiet, so the pilot has taken over"));
}

void Seat::runJob(std::function<void()> job)
{
    m_workers.start([this, job = std::move(job)] {
        job();
        QMetaObject::invokeMethod(this, &Seat::onJobDone, Qt::QueuedConnection);
    });
}

void Seat::onJobDone()
{
    dispatcher().player().attend();
    // A proposal is worth a second connection; a pilot that flies can wait for the next turn.
    m_reopened |= mode() == Mode::Assist;
    pump();
}

} // namespace beetledeck
