#pragma once

#include <QObject>

class QLocalServer;
class QLocalSocket;

namespace beetledeck {

/// Finds the other Beetledeck programs on this computer that use one login at one server. The first listens on a local
/// socket that is named after both, and the others connect to it, so each learns when another comes or goes.
class DuplicateLoginDetector : public QObject {
    Q_OBJECT

public:
    DuplicateLoginDetector();
    ~DuplicateLoginDetector() override;

    /// Replaces an earlier claim. `server` is an IP address and a port, since one host has many names.
    void claim(const QString& server, const QString& login);

signals:
    void sharedChanged(bool isShared);

private:
    void listenOrConnect();
    void acceptOthers();
    void countOthers(int change);

    QString m_name;
    QLocalServer* m_server;
    QLocalSocket* m_socket;
    int m_others = 0;
};

} // namespace beetledeck
