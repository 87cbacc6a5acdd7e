#include "client/bots/bot_gateway.h"

#include "base/bad_input.h"
#include "base/text.h"

namespace beetledeck {
namespace {

// A mistake costs a bot no call, so a bot that repeats one in a loop could fill the disk.
constexpr int mostLoggedLinesInTurn = 2000;
constexpr qsizetype longestLoggedLine = 4096;

} // namespace

BotGateway::BotGateway(const ClientConfig& config, Recorder& journal, AlertMonitor& alerts, Listen listen,
                       std::function<int()> turn, net::Clock& clock)
    : m_config(config), m_journal(journal), m_alerts(alerts), m_listen(std::move(listen)), m_turn(std::move(turn)),
      m_runner(clock),
      m_output(journal, {std::bind_front(&BotGateway::said, this), std::bind_front(&BotGateway::show, this)})
{
    connect(&m_runner, &BotRunner::crashed, this, [this](const QString& how) {
        m_alerts.raise({Alert::Kind::Bot, how});
        emit crashed();
    });
    connect(&m_runner, &BotRunner::promptChanged, this, [this] {
        emit prompted(prompt());
        emit changed();
    });
    connect(&m_runner, &BotRunner::lineLogged, this, &BotGateway::handleLine);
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
    alertOnFailure([=, this] { runs ? start(m_listen()) : m_runner.stop(); });
}

void BotGateway::restart()
{
    if (m_runner.isStarted())
        runBot(true);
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
    status.botStarted = m_runner.isStarted();
    status.botRunning = m_runner.isRunning();
    status.botPrompt = prompt();
    status.drawings = m_drawings.shownIn(m_turn());
}

void BotGateway::alertOnFailure(const std::function<void()>& act)
{
    try {
        act();
    } catch (const BadInput& error) {
        m_alerts.raiseUntilCleared(AlertMonitor::Cause::BotStart, {Alert::Kind::Bot, error.message()});
    }
}

void BotGateway::start(quint16 relayPort)
{
    m_output.forgetCharts();
    const QString& address = m_config.relay.address;
    const Endpoint relay{address == "0.0.0.0" || address == "::" ? "127.0.0.1" : address, relayPort,
                         m_config.endpoint.login, m_config.endpoint.password};
    try {
        m_runner.start({BotCommand(m_config.bot.command), relay, m_config.archives});
        applyConfig();
    } catch (const BadInput& error) {
        m_runner.stop();
        handleLine(BotLine::Source::Console, error.message());
    }
}

void BotGateway::handleLine(BotLine::Source source, const QString& text)
{
    if (source == BotLine::Source::Console || source == BotLine::Source::Crash)
        m_drawings.endWithTheirTurn();
    m_output.take({m_turn(), source, withoutPassword(text, m_config.endpoint.password)});
}

void BotGateway::show(int turn, const Drawing& drawing)
{
    m_drawings.add(turn, drawing);
    if (drawing.kind == Drawing::Kind::Chart)
        emit plotted({turn, drawing.text, drawing.value});
    emit changed();
}

} // namespace beetledeck
