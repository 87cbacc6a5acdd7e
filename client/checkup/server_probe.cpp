#include "client/checkup/server_probe.h"

#include <QLocale>

namespace beetledeck {
namespace {

using enum Finding::Level;

/// Enough for two of the contest's longest turns and a slow greeting.
constexpr net::Seconds probePatience{60};
constexpr double turnTolerance = 0.1;
/// With a longer round trip, as a share of a turn, the queries and the orders no longer both fit in one turn.
constexpr double longestRoundTripShare = 0.7;
/// A round trip this short always passes, since a server in lockstep has turns of almost no length.
constexpr net::Seconds harmlessRoundTrip{0.05};

/// A player's first job opens the round's archive. The next would solve the puzzle, which a check does not need.
Executor firstJobOnly()
{
    return [ran = false](const std::function<void()>& job) mutable {
        if (!std::exchange(ran, true))
            job();
    };
}

QString secondsText(net::Seconds time)
{
    return QLocale().toString(time.count(), 'g', 2);
}

} // namespace

ServerProbe::ServerProbe(ClientConfig config, net::Clock& clock, FindingSink report)
    : m_config(std::move(config)), m_clock(clock), m_report(std::move(report)),
      m_player(m_config.kind.task->clientSide->makePlayer(
          {m_config.seed, m_config.settings, m_config.archives, firstJobOnly()})),
      m_connection(new net::ReconnectingConnection(m_config.endpoint, clock)),
      m_patience(clock.makeAlarm([this] { fail(tr("No turn ends: the server stands still")); }))
{
    m_connection->setParent(this);
    connect(m_connection, &net::ReconnectingConnection::ready, this, &ServerProbe::query);
    connect(m_connection, &net::ReconnectingConnection::lost, this, &ServerProbe::onLost);
    connect(m_connection, &net::ReconnectingConnection::answered, this, &ServerProbe::onAnswered);
    connect(m_connection, &net::ReconnectingConnection::waitBegan, this, &ServerProbe::onParked);
    connect(m_connection, &net::ReconnectingConnection::waitEnded, this, &ServerProbe::onReleased);
}

void ServerProbe::start()
{
    m_patience->start(std::max(probePatience, net::Seconds(3 * m_config.kind.preset.turnSeconds)));
    m_connection->open();
}

void ServerProbe::onLost(const QString& reason)
{
    const QString address = m_config.endpoint.host + ':' + QString::number(m_config.endpoint.port);
    if (m_connection->wasRefused())
        fail(reason);
    else if (m_connection->wasClosedBeforeGreeting())
        fail(tr("%1 hangs up at once, as servers do before the start and after the end").arg(address));
    else
        fail(tr("No link to %1: %2").arg(address, reason));
}

void ServerProbe::query()
{
    const Endpoint& endpoint = m_config.endpoint;
    tell(Good, tr("Reached at %1:%2").arg(endpoint.host).arg(endpoint.port));
    tell(Good, tr("The login %1 is accepted").arg(endpoint.login));
    for (const Order& order : m_player->state().pendingQueries(m_config.kind.preset.calls))
        send(order.command);
    if (m_asked.empty())
        send({&net::waitVerb});
}

void ServerProbe::send(const Command& command)
{
    m_asked.push_back(command);
    m_connection->send(command);
}

void ServerProbe::onAnswered(const Reply& reply)
{
    const Command command = m_asked.front();
    m_asked.pop_front();
    if (command.is(net::waitVerb))
        return;
    const QString verb = QString::fromStdString(std::string(command.verb->name));
    const QString task = m_config.kind.task->title();
    if (reply.code == net::code::unknownCommand) {
        fail(tr("It does not know %1, so it is no server of %2. Is the port right?").arg(verb, task));
        return;
    }
    try {
        m_player->state().apply({0, Origin::Routine, command, reply});
    } catch (const net::ProtocolError& error) {
        fail(QObject::tr("The reply to %1 makes no sense: %2").arg(verb, QString::fromUtf8(error.what())));
        return;
    }
    if (!m_asked.empty())
        return;
    tell(Good, tr("The task is %1").arg(task));
    send({&net::waitVerb});
}

void ServerProbe::onParked(std::optional<double> seconds)
{
    if (m_turnBegan && seconds)
        judgeTiming(net::Seconds(*seconds) + (m_clock.now() - *m_turnBegan));
}

void ServerProbe::onReleased()
{
    // A forced wait may end before ours has been answered.
    if (!m_asked.empty())
        return;
    if (m_turnBegan) {
        judgeTiming(m_clock.now() - *m_turnBegan);
        return;
    }
    m_turnBegan = m_clock.now();
    send({&net::waitVerb});
}

void ServerProbe::judgeTiming(net::Seconds turnLength)
{
    const net::Seconds stated(m_config.kind.preset.turnSeconds);
    if (std::abs(turnLength / stated - 1) <= turnTolerance)
        tell(Good, tr("Turns last %1 s").arg(secondsText(turnLength)));
    else
        tell(Note, tr("Turns last %1 s, not the profile's %2 s. Play follows the server")
                       .arg(secondsText(turnLength), secondsText(stated)));
    const net::Seconds trip = m_connection->roundTrip();
    const int milliseconds = qRound(1000 * trip.count());
    if (trip > std::max(longestRoundTripShare * turnLength, harmlessRoundTrip))
        tell(Fault, tr("The round trip of %1 ms is too long for such turns").arg(milliseconds));
    else
        tell(Good, tr("The round trip is %1 ms").arg(milliseconds));
    judgeRound();
    finish();
}

void ServerProbe::judgeRound()
{
    m_player->attend();
    if (const QString problem = m_player->problem(); !problem.isEmpty())
        tell(Fault, problem);
    else if (const std::string opened = m_player->attachment().name; !opened.empty())
        tell(Good, tr("This round's archive, %1, opens").arg(QString::fromStdString(opened)));
    else if (m_player->state().scoringPhase() == ScoringPhase::Over)
        tell(Note, tr("The game is over"));
}

void ServerProbe::tell(Finding::Level level, const QString& text) const
{
    m_report({level, m_config.kind.preset.name, text});
}

void ServerProbe::fail(const QString& text)
{
    tell(Fault, text);
    finish();
}

void ServerProbe::finish()
{
    m_connection->disconnect(this);
    std::exchange(m_connection, nullptr)->deleteLater();
    m_patience->stop();
    emit finished();
}

} // namespace beetledeck
