#pragma once

#include "platform/desktop_notifier.h"

#include <QVariant>

#include <functional>
#include <map>
#include <set>

namespace beetledeck {

/// Shows desktop notifications through the freedesktop.org protocol. It does nothing on a desktop without that service.
class FreedesktopNotifier : public DesktopNotifier {
    Q_OBJECT

public:
    /// An empty address means the user's session bus.
    explicit FreedesktopNotifier(QString busAddress = {});

    void notify(const QString& server, const QString& text) override;
    void withdraw(const QString& server) override;

private slots:
    void onActionInvoked(uint id);

private:
    void show(const QString& server, const QString& body);
    /// `onReply` gets the method's result, or an invalid QVariant if the call failed.
    void call(const QString& method, const QVariantList& arguments,
              const std::function<void(const QVariant&)>& onReply);

    QString m_busAddress;
    std::map<QString, uint> m_ids; ///< by server
    /// The servers whose last notification must be closed. Its id may not have arrived yet.
    std::set<QString> m_withdrawn;
};

} // namespace beetledeck
