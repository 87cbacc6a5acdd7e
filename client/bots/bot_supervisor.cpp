#include "client/bots/bot_supervisor.h"

#include "base/bad_input.h"

namespace beetledeck {
namespace {

constexpr int mostLinesInTurn = 500;
constexpr std::size_t mostComplaintsInTurn = 5;

} // namespace

BotSupervisor::BotSupervisor(const ClientConfig& config, std::function<int()> turn, net::Clock& clock)
    : m_config(config), m_turn(std::move(turn)), m_runner(clock)
{
    connect(&m_runner, &BotRunner::said, this, &BotSupervisor::hear);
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
        review();
    } catch (const BadInput& error) {
        m_runner.stop();
        hear(BotLine::Source::Console, error.message());
    }
}

void BotSupervisor::hear(BotLine::Source source, const QString& text)
{
    const int turn = m_turn();
    // While the world waits for the bot, one turn may see many of its lives.
    if (m_tally.turn != turn || source == BotLine::Source::Console)
        m_tally = {turn};
    const QString line = withoutPassword(text, m_config.endpoint.password);
    try {
        if (const auto drawing = source == BotLine::Source::Output ? Drawing::read(line) : std::nullopt)
            draw(line, *drawing);
        else if (++m_tally.lines <= mostLinesInTurn)
            emit said({turn, source, line});
        else
            complain(tr("Only %1 lines a turn are shown").arg(mostLinesInTurn));
    } catch (const BadInput& error) {
        complain(tr("Not drawn: %1").arg(error.message()));
    }
}

void BotSupervisor::draw(const QString& line, const Drawing& drawing)
{
    if (++m_tally.drawings > mostDrawingsInTurn)
        throw BadInput(tr("a turn has at most %1 drawings").arg(mostDrawingsInTurn));
    if (drawing.kind == Drawing::Kind::Chart) {
        if (!m_charts.contains(drawing.text) && std::ssize(m_charts) == mostCharts)
            throw BadInput(tr("a bot has at most %1 charts").arg(mostCharts));
        m_charts.insert(drawing.text);
    }
    m_drawings.add(m_tally.turn, drawing);
    emit drawn(line, drawing);
}

void BotSupervisor::complain(const QString& text)
{
    if (m_tally.complaints.size() < mostComplaintsInTurn && m_tally.complaints.insert(text).second)
        emit said({m_tally.turn, BotLine::Source::Console, text});
}

} // namespace beetledeck
