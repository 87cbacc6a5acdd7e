#pragma once

#include <QObject>

#include <memory>

namespace beetledeck {

/// Shows notifications on the desktop, outside our windows.
class DesktopNotifier : public QObject {
    Q_OBJECT

public:
    static std::unique_ptr<DesktopNotifier> forThisDesktop();

    /// Replaces the last notification about that server. The text is shown as it is.
    virtual void notify(const QString& server, const QString& text) = 0;
    /// Closes the last notification about that server.
    virtual void withdraw(const QString& server) = 0;

signals:
    void clicked(const QString& server);
};

} // namespace beetledeck
