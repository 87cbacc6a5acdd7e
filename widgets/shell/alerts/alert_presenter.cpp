#include "widgets/shell/alerts/alert_presenter.h"

#include "widgets/common/marks.h"
#include "widgets/shell/alerts/banner.h"
#include "widgets/shell/alerts/desktop_notifier.h"

#include <QApplication>

namespace beetledeck {
namespace {

constexpr int secondsBetweenRepeats = 60;

} // namespace

AlertPresenter::AlertPresenter(ClientManager& manager, Banner& banner, DesktopNotifier* notifier)
    : m_manager(manager), m_banner(banner), m_notifier(notifier)
{
    connect(&manager, &ClientManager::alertsChanged, this, &AlertPresenter::showUnseenAlert);
    connect(&manager, &ClientManager::alertsChanged, this, &AlertPresenter::withdrawSeenAlerts);
    connect(&manager, &ClientManager::alertRaised, this, &AlertPresenter::endNews);
    connect(&manager, &ClientManager::alertRaised, this, &AlertPresenter::tellTheDesktop);
    connect(&manager, &ClientManager::contestEnded, this, &AlertPresenter::tellFinalScores);
    if (notifier)
        connect(notifier, &DesktopNotifier::clicked, this, &AlertPresenter::serverWanted);
    showUnseenAlert();
}

void AlertPresenter::tell(const QString& news, const QString& offer, const std::function<void()>& act)
{
    std::vector<Banner::Offer> offers;
    if (act) {
        offers.push_back({"takeOffer", offer, [this, act] {
                              endNews();
                              act();
                          }});
    }
    offers.push_back({"dismiss", tr("Dismiss"), [this] { endNews(); }});
    m_showsNews = true;
    m_banner.present(Banner::Tone::News, news, offers);
}

void AlertPresenter::tellFinalScores()
{
    QStringList scores;
    for (const ClientHandle* client : m_manager.clients())
        scores << client->name() + ' ' + formatNumber(client->frame().status.score);
    tell(tr("The contest is over. Final scores: %1").arg(scores.join(" · ")), tr("Overview"),
         [this] { emit overviewWanted(); });
}

void AlertPresenter::endNews()
{
    m_showsNews = false;
    showUnseenAlert();
}

void AlertPresenter::showUnseenAlert()
{
    if (m_showsNews)
        return;
    const std::vector<ClientManager::AlertCount>& alerts = m_manager.alerts();
    const auto alert = std::ranges::find(alerts, false, &ClientManager::AlertCount::seen);
    if (alert == alerts.end()) {
        m_banner.clear();
        return;
    }
    const QString server = alert->server;
    const Alert::Kind kind = alert->latest.kind;
    std::vector<Banner::Offer> offers;
    const auto offer = [&](const char* name, const QString& text, const std::function<void()>& act) {
        offers.push_back({QString::fromUtf8(name), text, [this, server, kind, act] {
                              act();
                              m_manager.markAlertSeen(server, kind);
                          }});
    };
    if (kind == Alert::Kind::TurnLength)
        offer("saveTurnLength", tr("Save it in the profile"), [this, server] { m_manager.adoptTurnLength(server); });
    else if (m_manager.client(server))
        offer("showAlert", tr("Show %1").arg(server), [this, server] { emit serverWanted(server); });
    offer("dismiss", tr("Dismiss"), [] {});
    if (const auto unseen = std::ranges::count(alerts, false, &ClientManager::AlertCount::seen); unseen > 1)
        offer("dismissAll", tr("Dismiss all %1").arg(unseen), [this] { m_manager.markAlertsSeen(); });
    m_banner.present(Banner::Tone::Alarm, "⚠ " + (server.isEmpty() ? server : server + ": ") + alert->latest.text,
                     offers);
}

void AlertPresenter::tellTheDesktop(const ClientManager::AlertCount& alert)
{
    if (QApplication::activeWindow() == m_banner.window())
        return;
    QDateTime& last = m_lastTold[{alert.server, alert.latest.kind}];
    if (last.isValid() && last.secsTo(alert.time) < secondsBetweenRepeats)
        return;
    last = alert.time;
    QApplication::alert(m_banner.window());
    if (m_notifier) {
        m_notifier->notify(alert.server, alert.latest.text);
        m_onDesktop[alert.server] = alert.latest.kind;
    }
}

void AlertPresenter::withdrawSeenAlerts()
{
    std::erase_if(m_onDesktop, [this](const auto& shown) {
        const bool isSeen = std::ranges::none_of(m_manager.alerts(), [&](const ClientManager::AlertCount& alert) {
            return !alert.seen && alert.server == shown.first && alert.latest.kind == shown.second;
        });
        if (isSeen)
            m_notifier->withdraw(shown.first);
        return isSeen;
    });
}

} // namespace beetledeck
