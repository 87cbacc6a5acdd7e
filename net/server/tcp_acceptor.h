#pragma once

#include <QObject>

#include <memory>

class QSocketNotifier;
class QTcpServer;

namespace beetledeck::net {

class Connection;

/// A listening port that goes on accepting after the descriptors have run out.
class TcpAcceptor : public QObject {
    Q_OBJECT

public:
    explicit TcpAcceptor(QObject* parent);
    ~TcpAcceptor() override;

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
    std::unique_ptr<QSocketNotifier> m_pending;
};

} // namespace beetledeck::net
