#include "widgets/shell/alerts/herald.h"

#include "widgets/common/marks.h"
#include "widgets/shell/alerts/banner.h"
#include "widgets/shell/alerts/desktop_notifier.h"

#include <QApplication>

namespace beetledeck {
namespace {

constexpr int secondsBetweenRepeats = 60;

} // namespace

Herald::Herald(Deck& deck, Banner& banner, DesktopNotifier* notifier)
    : m_deck(deck), m_banner(banner), m_notifier(notifier)
{
    connect(&deck, &Deck::alertsChanged, this, &Herald::showUnseenAlert);
    connect(&deck, &Deck::alertsChanged, this, &Herald::withdrawSeenAlerts);
    connect(&deck, &Deck::alertRaised, this, &Herald::endNews);
    connect(&deck, &Deck::alertRaised, this, &Herald::tellTheDesktop);
    connect(&deck, &Deck::contestEnded, this, &Herald::tellFinalScores);
    if (notifier)
        connect(notifier, &DesktopNotifier::clicked, this, &Herald::serverWanted);
    showUnseenAlert();
}

void Herald::tell(const QString& news, const QString& offer, const std::function<void()>& act)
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

void Herald::tellFinalScores()
{
    QStringList scores;
    for (const SeatHandle* seat : m_deck.seats())
        scores << seat->name() + ' ' + formatNumber(seat->frame().status.score);
    tell(tr("The contest is over. Final scores: %1").arg(scores.join(" · ")), tr("Overview"),
         [this] { emit overviewWanted(); });
}

void Herald::endNews()
{
    m_showsNews = false;
    showUnseenAlert();
}

void Herald::showUnseenAlert()
{
    if (m_showsNews)
        return;
    const std::vector<Deck::AlertCount>& alerts = m_deck.alerts();
    const auto alert = std::ranges::find(alerts, false, &Deck::AlertCount::seen);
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
                              m_deck.markAlertSeen(server, kind);
                          }});
    };
    if (kind == Alert::Kind::TurnLength)
        offer("saveTurnLength", tr("Save it in the profile"), [this, server] { m_deck.adoptTurnLength(server); });
    else if (m_deck.seat(server))
        offer("showAlert", tr("Show %1").arg(server), [this, server] { emit serverWanted(server); });
    offer("dismiss", tr("Dismiss"), [] {});
    if (const auto unseen = std::ranges::count(alerts, false, &Deck::AlertCount::seen); unseen > 1)
        offer("dismissAll", tr("Dismiss all %1").arg(unseen), [this] { m_deck.markAlertsSeen(); });
    m_banner.present(Banner::Tone::Alarm, "⚠ " + (server.isEmpty() ? server : server + ": ") + alert->latest.text,
                     offers);
}

void Herald::tellTheDesktop(const Deck::AlertCount& alert)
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

void Herald::withdrawSeenAlerts()
{
    std::erase_if(m_onDesktop, [this](const auto& shown) {
        const bool isSeen = std::ranges::none_of(m_deck.alerts(), [&](const Deck::AlertCount& alert) {
            return !alert.seen && alert.server == shown.first && alert.latest.kind == shown.second;
        });
        if (isSeen)
            m_notifier->withdraw(shown.first);
        return isSeen;
    });
}

} // namespace beetledeck
