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

    /// "::" takes IPv4 as well as IPv6. Port 0 picks a free one. On failure, see errorString().
    bool listen(const QString& address, quint16 port);
    QString errorString() const { return m_error; }
    quint16 port() const;

signals:
    /// The connection is the door's child, until the receiver deletes or adopts it.
    void entered(beetledeck::net::Connection* connection);
    /// Connections must wait. Comes at each try that fails.
    void jammed(const QString& reason);

private:
    void accept();

    QTcpServer* m_server;
    std::unique_ptr<QSocketNotifier> m_knock;
    QString m_error;
};

} // namespace beetledeck::net
