#include "client/link/link_supervisor.h"

namespace beetledeck {

LinkSupervisor::LinkSupervisor(const ClientConfig& config, AlertMonitor& alerts, net::Clock& clock)
    : m_config(config), m_alerts(alerts),
      m_sleepWatch(clock, [this] { m_links.main().drop(tr("This computer stood still, and turns went by")); }),
      m_links(config.endpoint, {config.kind.preset.calls, config.operatorReserve}, clock)
{
    const net::Session* session = &m_links.main();
    connect(session, &net::Session::ready, this, &LinkSupervisor::onReady);
    // What arrives after a sleep is of a turn that is long over.
    connect(session, &net::Session::waitBegan, this, [this](std::optional<double> seconds) {
        if (!m_sleepWatch.check())
            emit parked(seconds);
    });
    connect(session, &net::Session::waitEnded, this, [this] {
        if (!m_sleepWatch.check())
            emit released();
    });
    connect(session, &net::Session::stateChanged, this, [this, session] {
        m_alerts.linkStateIs(session->state());
        emit changed();
    });
    connect(&m_loginClaim, &LoginClaim::sharedChanged, this, [this](bool isShared) {
        m_alerts.loginIsShared(isShared);
        emit changed();
    });
    connect(&m_links, &LinkPair::lost, this, &LinkSupervisor::onLost);
    connect(&m_links, &LinkPair::sideLost, this,
            [this](const QString& reason) { m_alerts.raise({Alert::Kind::LinkLost, tr("No link: %1").arg(reason)}); });
}

void LinkSupervisor::expectTurn(net::Seconds length, std::optional<net::Time> end)
{
    m_links.main().setExpectedTurnLength(length);
    if (end)
        m_sleepWatch.watch(*end);
    else
        m_sleepWatch.stop();
}

void LinkSupervisor::onReady()
{
    m_alerts.linked();
    m_loginClaim.claim(m_links.main().serverAddress(), m_config.endpoint.login);
    emit connected();
}

void LinkSupervisor::onLost(const QString& reason)
{
    m_sleepWatch.stop();
    emit lost();
    m_alerts.linkLost(reason, m_links.main());
    emit changed();
}

} // namespace beetledeck
