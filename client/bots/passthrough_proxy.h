#pragma once

#include "client/model/config.h"

namespace beetledeck {

namespace net {
class TcpAcceptor;
}

/// The relay of another game. Each connection of a bot's gets one to the server, and bytes pass unchanged both ways.
class PassthroughProxy : public QObject {
    Q_OBJECT

public:
    /// Listens at once. Throws BadInput.
    PassthroughProxy(const ClientConfig& config, net::Clock& clock);

    quint16 port() const;
    bool hasBot() const { return m_tunnels > 0; }
    /// In this turn.
    int calls() const { return m_calls; }
    /// Why the server could not be reached, until it can.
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
    net::TcpAcceptor* m_acceptor;
    QString m_linkError;
    int m_turnsEnded = 0;
    int m_calls = 0;
    int m_tunnels = 0;
};

} // namespace beetledeck
