#pragma once

#include "client/model/config.h"
#include "net/server/tcp_acceptor.h"

namespace beetledeck {

/// Takes the relay's place for a game that Beetledeck does not know. Each connection from a bot gets its own connection
/// to the server, and bytes pass unchanged both ways.
class PassthroughProxy : public QObject {
    Q_OBJECT

public:
    /// Listens at once. Throws BadInput.
    PassthroughProxy(const ClientConfig& config, net::Clock& clock);

    quint16 port() const { return m_acceptor.port(); }
    bool hasBot() const { return m_tunnels > 0; }
    /// The commands answered in this turn.
    int calls() const { return m_calls; }
    /// Why the last attempt to reach the server failed, or empty if it succeeded.
    const QString& linkError() const { return m_linkError; }

signals:
    void answered(const QString& line, const QString& answer);
    void turnEnded();
    void linked();
    void linkFailed(const QString& reason);
    void botsChanged();

private:
    class Tunnel;

    Endpoint m_server;
    net::Clock& m_clock;
    net::TcpAcceptor m_acceptor;
    QString m_linkError;
    int m_turnsEnded = 0;
    int m_calls = 0;
    int m_tunnels = 0;
};

} // namespace beetledeck
