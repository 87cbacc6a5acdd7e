#include "client/bots/bot_gateway.h"

#include "base/bad_input.h"
#include "base/text.h"

namespace beetledeck {
namespace {

// A mistake costs a bot no call, so a bot that repeats one in a loop could fill the disk.
constexpr int mostLoggedLinesInTurn = 2000;
constexpr qsizetype longestLoggedLine = 4096;

constexpr int mostLinesInTurn = 500;
constexpr std::size_t mostWarningsInTurn = 5;

} // namespace

BotGateway::BotGateway(const ClientConfig& config, Recorder& journal, AlertMonitor& alerts, Listen listen,
                       std::function<int()> turn, net::Clock& clock)
    : m_config(config), m_journal(journal), m_alerts(alerts), m_listen(std::move(listen)), m_turn(std::move(turn)),
      m_runner(clock)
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
    m_charts.clear();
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
    const int turn = m_turn();
    const bool startsOrEnds = source == BotLine::Source::Console || source == BotLine::Source::Crash;
    if (startsOrEnds)
        m_drawings.endWithTheirTurn();
    // The counts also reset when the bot starts or stops. A practice turn that waits for the bot may span many runs.
    if (m_counts.turn != turn || startsOrEnds)
        m_counts = {turn};
    const QString line = withoutPassword(text, m_config.endpoint.password);
    try {
        if (const auto drawing = source == BotLine::Source::Output ? Drawing::read(line) : std::nullopt)
            draw(line, *drawing);
        else if (++m_counts.lines[source] <= mostLinesInTurn)
            say({turn, source, line});
        else
            warn(tr("Only %1 lines a turn are shown").arg(mostLinesInTurn));
    } catch (const BadInput& error) {
        warn(tr("Not drawn: %1").arg(error.message()));
    }
}

void BotGateway::say(const BotLine& line)
{
    m_journal.note(line);
    emit said(line);
}

void BotGateway::draw(const QString& line, const Drawing& drawing)
{
    if (++m_counts.drawings > mostDrawingsInTurn)
        throw BadInput(tr("a turn has at most %1 drawings").arg(mostDrawingsInTurn));
    if (drawing.kind == Drawing::Kind::Chart) {
        if (!m_charts.contains(drawing.text) && std::ssize(m_charts) == mostCharts)
            throw BadInput(tr("a bot has at most %1 charts").arg(mostCharts));
        m_charts.insert(drawing.text);
    }
    m_drawings.add(m_counts.turn, drawing);
    m_journal.note(DrawingLine{line});
    if (drawing.kind == Drawing::Kind::Chart) {
        const ChartPoint point{m_turn(), drawing.text, drawing.value};
        m_journal.plot(point);
        emit plotted(point);
    }
    emit changed();
}

void BotGateway::warn(const QString& text)
{
    if (m_counts.warnings.size() < mostWarningsInTurn && m_counts.warnings.insert(text).second)
        say({m_counts.turn, BotLine::Source::Console, text});
}

} // namespace beetledeck
