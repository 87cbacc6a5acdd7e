#pragma once

#include "client/alerts/alert_monitor.h"
#include "client/link/link_pair.h"
#include "client/link/login_claim.h"
#include "client/link/sleep_watch.h"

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

    const ClientConfig& m_config;
    AlertMonitor& m_alerts;
    SleepWatch m_sleepWatch;
    LinkPair m_links;
    LoginClaim m_loginClaim;
};

} // namespace beetledeck
