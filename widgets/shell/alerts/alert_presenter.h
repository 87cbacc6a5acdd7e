#pragma once

#include "session/client_manager.h"

namespace beetledeck {

class Banner;
class DesktopNotifier;

/// Shows a manager's alerts in the banner, until each is dismissed or has ended. While another program is in front, it
/// also shows them as desktop notifications.
class AlertPresenter : public QObject {
    Q_OBJECT

public:
    /// The manager and the banner must outlive the presenter. `notifier` may be null.
    AlertPresenter(ClientManager& manager, Banner& banner, DesktopNotifier* notifier);

    /// Shows a message that is not an alert, until it is dismissed or the next alert comes. If `act` is set, a button
    /// labelled `offer` calls it.
    void showNews(const QString& news, const QString& offer = {}, const std::function<void()>& act = {});

signals:
    void serverRequested(const QString& name);
    void overviewRequested();

private:
    void showFinalScores();
    void endNews();
    void showUnseenAlert();
    void withdrawSeenAlerts();
    void notifyDesktop(const AlertLog::Entry& alert);

    ClientManager& m_manager;
    Banner& m_banner;
    DesktopNotifier* m_notifier;
    std::map<QString, Alert::Kind> m_onDesktop; ///< by server
    bool m_showsNews = false;
};

} // namespace beetledeck
