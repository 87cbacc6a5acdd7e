#include "client/link/link_supervisor.h"

namespace beetledeck {
namespace {

constexpr net::Seconds afterTurnEnd{0.5};
/// A client may stand still for a stuck pilot, but never this long.
constexpr net::Seconds shortestSleep{1.5};

} // namespace

LinkSupervisor::LinkSupervisor(const ClientConfig& config, AlertMonitor& alerts, net::Clock& clock)
    : m_config(config), m_alerts(alerts), m_clock(clock), m_sleepAlarm(clock.makeAlarm([this] {
          if (!dropIfSlept())
              stopSleepAlarm();
      })),
      m_links(config.endpoint, {config.kind.preset.calls, config.operatorReserve}, clock)
{
    const net::ReconnectingConnection* connection = &m_links.main();
    connect(connection, &net::ReconnectingConnection::ready, this, &LinkSupervisor::onReady);
    // What arrives after a sleep is of a turn that is long over.
    connect(connection, &net::ReconnectingConnection::waitBegan, this, [this](std::optional<double> seconds) {
        if (!dropIfSlept())
            emit parked(seconds);
    });
    connect(connection, &net::ReconnectingConnection::waitEnded, this, [this] {
        if (!dropIfSlept())
            emit released();
    });
    connect(connection, &net::ReconnectingConnection::stateChanged, this, [this, connection] {
        m_alerts.linkStateIs(connection->state());
        emit changed();
    });
    connect(&m_duplicateLogins, &DuplicateLoginDetector::sharedChanged, this, [this](bool isShared) {
        m_alerts.loginIsShared(isShared);
        emit changed();
    });
    connect(&m_links, &LinkPair::lost, this, &LinkSupervisor::onLost);
    connect(&m_links, &LinkPair::sideLost, this, [this](const QString& reason) {
        m_alerts.raise({Alert::Kind::LinkLost, tr("The second connection was lost: %1").arg(reason)});
    });
}

void LinkSupervisor::expectTurn(net::Seconds length, std::optional<net::Time> end)
{
    m_links.main().setExpectedTurnLength(length);
    if (end) {
        m_alarmDue = std::max(*end, m_clock.now()) + afterTurnEnd;
        m_sleepAlarm->start(*m_alarmDue - m_clock.now());
    } else {
        stopSleepAlarm();
    }
}

bool LinkSupervisor::dropIfSlept()
{
    if (!m_alarmDue || m_clock.now() - *m_alarmDue < shortestSleep)
        return false;
    stopSleepAlarm();
    m_links.main().drop(tr("This computer stood still, and turns went by"));
    return true;
}

void LinkSupervisor::stopSleepAlarm()
{
    m_alarmDue.reset();
    m_sleepAlarm->stop();
}

void LinkSupervisor::onReady()
{
    m_alerts.linked();
    m_duplicateLogins.claim(m_links.main().serverAddress(), m_config.endpoint.login);
    emit connected();
}

void LinkSupervisor::onLost(const QString& reason)
{
    stopSleepAlarm();
    emit lost();
    m_alerts.linkLost(reason, m_links.main());
    emit changed();
}

} // namespace beetledeck
