#pragma once

#include "session/client_manager.h"

namespace beetledeck {

class Banner;
class DesktopNotifier;

/// Brings a deck's alerts to the operator: in the banner until each is dismissed or has ended, and on the desktop while
/// another program is in front.
class AlertPresenter : public QObject {
    Q_OBJECT

public:
    /// The deck and the banner must outlive it. `notifier` may be null.
    AlertPresenter(ClientManager& manager, Banner& banner, DesktopNotifier* notifier);

    /// Something that is no trouble, until it is dismissed or the next alert comes.
    void tell(const QString& news, const QString& offer = {}, const std::function<void()>& act = {});

signals:
    void serverWanted(const QString& name);
    void overviewWanted();

private:
    void tellFinalScores();
    void endNews();
    void showUnseenAlert();
    void withdrawSeenAlerts();
    void tellTheDesktop(const ClientManager::AlertCount& alert);

    ClientManager& m_manager;
    Banner& m_banner;
    DesktopNotifier* m_notifier;
    std::map<std::pair<QString, Alert::Kind>, QDateTime> m_lastTold;
    std::map<QString, Alert::Kind> m_onDesktop; ///< by server
    bool m_showsNews = false;
};

} // namespace beetledeck
