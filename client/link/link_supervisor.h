#pragma once

#include "client/alerts/alert_monitor.h"
#include "client/link/duplicate_login_detector.h"
#include "client/link/link_pair.h"

namespace beetledeck {

/// Keeps a client connected. It renews the link after the computer has slept, raises the alerts about the link, and
/// passes on only those turn boundaries that can be trusted.
class LinkSupervisor : public QObject {
    Q_OBJECT

public:
    /// The config and the alerts must outlive it.
    LinkSupervisor(const ClientConfig& config, AlertMonitor& alerts, net::Clock& clock);

    LinkPair& links() { return m_links; }
    const LinkPair& links() const { return m_links; }
    /// `end` is empty while no turn is expected to end: offline, or in a pause.
    void expectTurn(net::Seconds length, std::optional<net::Time> end);

signals:
    /// Logged in, for the first time or after an outage.
    void connected();
    void lost();
    /// The server holds the main connection until the turn ends, which it may say is in that many seconds.
    void parked(std::optional<double> seconds);
    void released();
    void changed();

private:
    void onReady();
    void onLost(const QString& reason);
    /// Drops the link, and returns true, if this process has stood still across a turn's end, as when a laptop sleeps.
    /// The alarm that is set for the turn's end is then long overdue; if only the server is late, it rings on time.
    /// After a sleep, data may arrive before it rings.
    bool dropIfSlept();
    void stopSleepAlarm();

    const ClientConfig& m_config;
    AlertMonitor& m_alerts;
    net::Clock& m_clock;
    std::unique_ptr<net::Alarm> m_sleepAlarm;
    std::optional<net::Time> m_alarmDue;
    LinkPair m_links;
    DuplicateLoginDetector m_duplicateLogins;
};

} // namespace beetledeck
