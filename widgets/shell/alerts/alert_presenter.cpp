#include "widgets/shell/alerts/alert_presenter.h"

#include "platform/desktop_notifier.h"
#include "widgets/common/marks.h"
#include "widgets/shell/alerts/banner.h"

#include <QApplication>

namespace beetledeck {

AlertPresenter::AlertPresenter(ClientManager& manager, Banner& banner, DesktopNotifier* notifier)
    : m_manager(manager), m_banner(banner), m_notifier(notifier)
{
    manager.alerts().resetNotificationLimit();
    connect(&manager.alerts(), &AlertLog::changed, this, &AlertPresenter::showUnseenAlert);
    connect(&manager.alerts(), &AlertLog::changed, this, &AlertPresenter::withdrawSeenAlerts);
    connect(&manager.alerts(), &AlertLog::raised, this, &AlertPresenter::endNews);
    connect(&manager.alerts(), &AlertLog::raised, this, &AlertPresenter::notifyDesktop);
    connect(&manager, &ClientManager::contestEnded, this, &AlertPresenter::showFinalScores);
    if (notifier)
        connect(notifier, &DesktopNotifier::clicked, this, &AlertPresenter::serverRequested);
    showUnseenAlert();
}

void AlertPresenter::showNews(const QString& news, const QString& offer, const std::function<void()>& act)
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

void AlertPresenter::showFinalScores()
{
    QStringList scores;
    for (const ClientHandle* client : m_manager.clients())
        scores << client->name() + ' ' + formatNumber(client->frame().status.score);
    showNews(tr("The contest is over. Last reported scores: %1").arg(scores.join(" · ")), tr("Overview"),
             [this] { emit overviewRequested(); });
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
    const std::vector<AlertLog::Entry>& alerts = m_manager.alerts().entries();
    const auto alert = std::ranges::find(alerts, false, &AlertLog::Entry::seen);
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
                              m_manager.alerts().markSeen(server, kind);
                          }});
    };
    if (kind == Alert::Kind::TurnLength)
        offer("saveTurnLength", tr("Save it in the profile"), [this, server] { m_manager.adoptTurnLength(server); });
    else if (m_manager.client(server))
        offer("showAlert", tr("Show %1").arg(server), [this, server] { emit serverRequested(server); });
    offer("dismiss", tr("Dismiss"), [] {});
    if (const auto unseen = std::ranges::count(alerts, false, &AlertLog::Entry::seen); unseen > 1)
        offer("dismissAll", tr("Dismiss all %1").arg(unseen), [this] { m_manager.alerts().markAllSeen(); });
    m_banner.present(Banner::Tone::Alarm, "⚠ " + (server.isEmpty() ? server : server + ": ") + alert->latest.text,
                     offers);
}

void AlertPresenter::notifyDesktop(const AlertLog::Entry& alert)
{
    if (QApplication::activeWindow() == m_banner.window() || !m_manager.alerts().allowNotification(alert))
        return;
    QApplication::alert(m_banner.window());
    if (m_notifier) {
        m_notifier->notify(alert.server, alert.latest.text);
        m_onDesktop[alert.server] = alert.latest.kind;
    }
}

void AlertPresenter::withdrawSeenAlerts()
{
    std::erase_if(m_onDesktop, [this](const auto& shown) {
        const bool isSeen = std::ranges::none_of(m_manager.alerts().entries(), [&](const AlertLog::Entry& alert) {
            return !alert.seen && alert.server == shown.first && alert.latest.kind == shown.second;
        });
        if (isSeen)
            m_notifier->withdraw(shown.first);
        return isSeen;
    });
}

} // namespace beetledeck
