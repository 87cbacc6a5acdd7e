#include "client/bots/bot_supervisor.h"

#include "base/bad_input.h"

namespace beetledeck {
namespace {

constexpr int mostLinesInTurn = 500;
constexpr std::size_t mostWarningsInTurn = 5;

} // namespace

BotSupervisor::BotSupervisor(const ClientConfig& config, std::function<int()> turn, net::Clock& clock)
    : m_config(config), m_turn(std::move(turn)), m_runner(clock)
{
    connect(&m_runner, &BotRunner::lineLogged, this, &BotSupervisor::handleLine);
    connect(&m_runner, &BotRunner::crashed, this, &BotSupervisor::crashed);
}

void BotSupervisor::start(quint16 relayPort)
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

void BotSupervisor::handleLine(BotLine::Source source, const QString& text)
{
    const int turn = m_turn();
    // The counts also reset when the bot starts or stops. A practice turn that waits for the bot may span many runs.
    if (m_counts.turn != turn || source == BotLine::Source::Console)
        m_counts = {turn};
    const QString line = withoutPassword(text, m_config.endpoint.password);
    try {
        if (const auto drawing = source == BotLine::Source::Output ? Drawing::read(line) : std::nullopt)
            draw(line, *drawing);
        else if (++m_counts.lines <= mostLinesInTurn)
            emit lineLogged({turn, source, line});
        else
            warn(tr("Only %1 lines a turn are shown").arg(mostLinesInTurn));
    } catch (const BadInput& error) {
        warn(tr("Not drawn: %1").arg(error.message()));
    }
}

void BotSupervisor::draw(const QString& line, const Drawing& drawing)
{
    if (++m_counts.drawings > mostDrawingsInTurn)
        throw BadInput(tr("a turn has at most %1 drawings").arg(mostDrawingsInTurn));
    if (drawing.kind == Drawing::Kind::Chart) {
        if (!m_charts.contains(drawing.text) && std::ssize(m_charts) == mostCharts)
            throw BadInput(tr("a bot has at most %1 charts").arg(mostCharts));
        m_charts.insert(drawing.text);
    }
    m_drawings.add(m_counts.turn, drawing);
    emit drawingAdded(line, drawing);
}

void BotSupervisor::warn(const QString& text)
{
    if (m_counts.warnings.size() < mostWarningsInTurn && m_counts.warnings.insert(text).second)
        emit lineLogged({m_counts.turn, BotLine::Source::Console, text});
}

} // namespace beetledeck
