#include "client/bots/bot_gateway.h"

#include "base/text.h"

namespace beetledeck {
namespace {

// A mistake costs a bot no call, so a bot that repeats one in a loop could fill the disk.
constexpr int mostLoggedLinesInTurn = 2000;
constexpr qsizetype longestLoggedLine = 4096;

} // namespace

BotGateway::BotGateway(const ClientConfig& config, Recorder& journal, AlertMonitor& alerts, Listen listen,
                       const std::function<int()>& turn, net::Clock& clock)
    : m_config(config), m_journal(journal), m_alerts(alerts), m_listen(std::move(listen)), m_turn(turn),
      m_supervisor(config, turn, clock)
{
    connect(&m_supervisor, &BotSupervisor::crashed, this,
            [this](const QString& how) { m_alerts.raise({Alert::Kind::Bot, how}); });
    connect(&m_supervisor, &BotSupervisor::lineLogged, this, &BotGateway::said);
    connect(&m_supervisor, &BotSupervisor::lineLogged, this, &BotGateway::changed);
    connect(&m_supervisor, &BotSupervisor::drawingAdded, this, &BotGateway::record);
}

void BotGateway::open()
{
    alertOnFailure([this] {
        m_listen();
        runBot(!m_config.bot.command.isEmpty());
    });
}

void BotGateway::runBot(bool runs)
{
    m_alerts.clear(AlertMonitor::Cause::BotStart);
    alertOnFailure([=, this] { runs ? m_supervisor.start(m_listen()) : m_supervisor.stop(); });
}

void BotGateway::log(const QString& line, const QString& answer)
{
    m_linesInTurn = std::exchange(m_loggedTurn, m_turn()) == m_turn() ? m_linesInTurn + 1 : 1;
    if (m_linesInTurn == mostLoggedLinesInTurn + 1)
        m_alerts.raise(
            {Alert::Kind::Bot,
             tr("Over %1 lines of a bot's in one turn: the rest are not logged").arg(mostLoggedLinesInTurn)});
    if (m_linesInTurn > mostLoggedLinesInTurn)
        return;
    const LocalExchange exchange{
        m_loggedTurn, leftWhole(withoutPassword(line, m_config.endpoint.password), longestLoggedLine), answer};
    m_journal.note(exchange);
    emit answeredLocally(exchange);
    emit changed();
}

void BotGateway::describe(ClientStatus& status) const
{
    status.botStarted = m_supervisor.isStarted();
    status.botRunning = m_supervisor.isRunning();
    status.drawings = m_supervisor.drawings();
}

void BotGateway::alertOnFailure(const std::function<void()>& act)
{
    try {
        act();
    } catch (const BadInput& error) {
        m_alerts.raiseUntilCleared(AlertMonitor::Cause::BotStart, {Alert::Kind::Bot, error.message()});
    }
}

void BotGateway::record(const QString& line, const Drawing& drawing)
{
    m_journal.note(DrawingLine{line});
    if (drawing.kind == Drawing::Kind::Chart) {
        const ChartPoint point{m_turn(), drawing.text, drawing.value};
        m_journal.plot(point);
        emit plotted(point);
    }
    emit changed();
}

} // namespace beetledeck
