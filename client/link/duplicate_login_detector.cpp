#include "client/link/duplicate_login_detector.h"

#include <QCryptographicHash>
#include <QLocalServer>
#include <QLocalSocket>

namespace beetledeck {

DuplicateLoginDetector::DuplicateLoginDetector() : m_server(new QLocalServer(this)), m_socket(new QLocalSocket(this))
{
    // An abstract socket has no file, so it ends with its process.
    m_server->setSocketOptions(QLocalServer::AbstractNamespaceOption);
    m_socket->setSocketOptions(QLocalSocket::AbstractNamespaceOption);
    connect(m_server, &QLocalServer::newConnection, this, &DuplicateLoginDetector::acceptOthers);
    connect(m_socket, &QLocalSocket::connected, this, [this] { countOthers(1); });
    connect(m_socket, &QLocalSocket::disconnected, this, [this] {
        countOthers(-1);
        QMetaObject::invokeMethod(this, &DuplicateLoginDetector::listenOrConnect, Qt::QueuedConnection);
    });
}

DuplicateLoginDetector::~DuplicateLoginDetector()
{
    // A socket that is deleted reports its disconnection.
    for (QLocalSocket* socket : findChildren<QLocalSocket*>())
        socket->disconnect(this);
}

void DuplicateLoginDetector::claim(const QString& server, const QString& login)
{
    const QByteArray digest = QCryptographicHash::hash((server + '\n' + login).toUtf8(), QCryptographicHash::Sha1);
    const QString name = "beetledeck-login-" + QString::fromLatin1(digest.toHex());
    if (std::exchange(m_name, name) != name) {
        m_server->close();
        for (QLocalSocket* socket : findChildren<QLocalSocket*>())
            socket->abort();
    }
    listenOrConnect();
}

void DuplicateLoginDetector::listenOrConnect()
{
    if (m_server->isListening() || m_socket->state() != QLocalSocket::UnconnectedState)
        return;
    // Connecting comes first, because Windows lets any number of programs listen on one name.
    m_socket->connectToServer(m_name);
    if (m_socket->state() == QLocalSocket::UnconnectedState && !m_server->listen(m_name))
        m_socket->connectToServer(m_name);
}

void DuplicateLoginDetector::acceptOthers()
{
    while (QLocalSocket* other = m_server->nextPendingConnection()) {
        connect(other, &QLocalSocket::disconnected, this, [this, other] {
            other->deleteLater();
            countOthers(-1);
        });
        countOthers(1);
    }
}

void DuplicateLoginDetector::countOthers(int change)
{
    const bool wasShared = m_others > 0;
    m_others += change;
    if (wasShared != (m_others > 0))
        emit sharedChanged(!wasShared);
}

} // namespace beetledeck
