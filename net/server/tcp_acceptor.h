#pragma once

#include <QObject>
#include <QSocketNotifier>

class QTcpServer;

namespace beetledeck::net {

class Connection;

/// A listening port that goes on accepting after the descriptors have run out.
class TcpAcceptor : public QObject {
    Q_OBJECT

public:
    TcpAcceptor();

    /// "::" takes IPv4 as well as IPv6. Port 0 picks a free one. Throws BadInput, whose message begins with
    /// `serverName`.
    void listen(const QString& serverName, const QString& address, quint16 port);
    quint16 port() const;

signals:
    /// The connection is this object's child until the receiver deletes or adopts it.
    void accepted(beetledeck::net::Connection* connection);
    /// Emitted each time that the system lacks the resources to accept a connection. Another attempt follows.
    void acceptFailed(const QString& reason);

private:
    void accept();

    QTcpServer* m_server;
    QSocketNotifier m_pending{QSocketNotifier::Read};
};

} // namespace beetledeck::net
