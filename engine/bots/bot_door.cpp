#include "engine/bots/bot_door.h"

#include "engine/bots/other_game.h"
#include "engine/bots/text.h"

namespace beetledeck {
namespace {

// A mistake costs a bot no call, so one in a loop could fill the disk.
constexpr int mostAsidesInTurn = 2000;
constexpr qsizetype longestLineAside = 4096;

} // namespace

BotDoor::BotDoor(const SeatConfig& config, Relay::Upstream upstream, const std::function<int()>& turn,
                 net::Clock& clock)
    : m_config(config), m_upstream(std::move(upstream)), m_turn(turn), m_clock(clock), m_workbench(config, turn, clock)
{
    connect(&m_workbench, &Workbench::crashed, this,
            [this](const QString& how) { emit alerted({Alert::Kind::Bot, how}); });
}

void BotDoor::open()
{
    if (port() != 0)
        return;
    if (!isOtherGame(m_config.kind)) {
        m_relay = std::make_unique<Relay>(m_config, m_upstream, m_clock);
        connect(m_relay.get(), &Relay::answered, this, &BotDoor::setAside);
        connect(m_relay.get(), &Relay::stirred, this, [this] {
            // What the bot printed before its WAIT belongs to this turn.
            m_workbench.drain();
            emit stirred();
        });
        return;
    }
    m_passage = std::make_unique<Passage>(m_config, m_clock);
    connect(m_passage.get(), &Passage::answered, this, &BotDoor::setAside);
    connect(m_passage.get(), &Passage::stirred, this, &BotDoor::stirred);
    connect(m_passage.get(), &Passage::turnEnded, this, [this] {
        m_workbench.drain();
        emit turnEnded();
    });
    connect(m_passage.get(), &Passage::linked, this, [this] { emit linkChanged({}); });
    connect(m_passage.get(), &Passage::linkFailed, this, [this](const QString& reason) {
        emit linkChanged(
            tr("No link to %1:%2: %3").arg(m_config.endpoint.host, QString::number(m_config.endpoint.port), reason));
    });
}

void BotDoor::launch()
{
    open();
    m_workbench.start(port());
}

bool BotDoor::pilotStandsIn() const
{
    return m_config.bot.pilotStandsIn && !m_config.bot.holdsWorld && !isOtherGame(m_config.kind) &&
           (!m_relay || m_relay->botsAreQuiet());
}

void BotDoor::describe(SeatStatus& status) const
{
    status.relayPort = port();
    status.botQuietTurns = m_relay ? m_relay->quietTurns() : 0;
    status.botConnected = (m_relay && m_relay->hasBot()) || (m_passage && m_passage->hasBot());
    status.botStarted = m_workbench.isStarted();
    status.botRunning = m_workbench.isRunning();
    status.drawings = m_workbench.drawings();
    status.onlyRelays = isOtherGame(m_config.kind);
    if (m_passage) {
        status.linkError = m_passage->linkError();
        status.link = status.linkError.isEmpty() ? net::LinkState::Ready : net::LinkState::Retrying;
        status.callsUsed = m_passage->calls();
        status.idle = true;
    }
}

void BotDoor::setAside(const QString& line, const QString& answer)
{
    auto& [turn, count] = m_asidesInTurn;
    count = std::exchange(turn, m_turn()) == m_turn() ? count + 1 : 1;
    if (count <= mostAsidesInTurn)
        emit answered({turn, leftWhole(withoutPassword(line, m_config.endpoint.password), longestLineAside), answer});
    else if (count == mostAsidesInTurn + 1)
        emit alerted({Alert::Kind::Bot,
                      tr("Over %1 lines of a bot's in one turn: the rest are not logged").arg(mostAsidesInTurn)});
    if (m_passage && (answer.startsWith("FAILED 6 ") || answer.startsWith("FAILED 7 ")))
        emit alerted({Alert::Kind::LimitHit, tr("The server's call limit was hit")});
}

quint16 BotDoor::port() const
{
    return m_relay ? m_relay->port() : m_passage ? m_passage->port() : 0;
}

} // namespace beetledeck
