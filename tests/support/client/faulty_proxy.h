#pragma once

#include "net/clock.h"

#include <QTcpServer>

#include <deque>
#include <optional>

namespace beetledeck::test {

/// Stands between a client and a server on loopback, and fails on request.
class FaultyProxy : public QObject {
public:
    explicit FaultyProxy(net::Clock& clock);

    quint16 port() const { return m_listener.serverPort(); }
    void setTarget(quint16 port) { m_target = port; }
    /// Passes this many more bytes, in either direction, then drops that connection.
    void cutAfter(qint64 bytes) { m_bytesLeft = bytes; }
    /// Passes the next command that starts with this, then drops the connection as the reply arrives.
    void loseReplyTo(const QByteArray& command) { m_doomedCommand = command; }
    /// Replaces the next reply, once.
    void forgeReply(const QByteArray& reply) { m_forgery = reply; }
    /// Whatever passes takes half of this.
    void setRoundTrip(net::Seconds roundTrip) { m_roundTrip = roundTrip; }
    /// The open connections stay open, and carry nothing any more.
    void goSilent();
    void dropAll();
    /// The descriptor of our end of the newest connection from a client.
    int clientDescriptor() const { return m_clientDescriptor; }

    qint64 bytesPassed() const { return m_bytesPassed; }
    /// Everything that clients have sent to the server.
    const QByteArray& commands() const { return m_commands; }

private:
    void bridge(QTcpSocket* client);
    void deliverWhatIsDue();
    void pass(QTcpSocket& from, QTcpSocket& to, bool isCommand);

    net::Clock& m_clock;
    net::Seconds m_roundTrip{0};
    std::deque<std::pair<net::Time, std::function<void()>>> m_inFlight;
    std::unique_ptr<net::Alarm> m_arrival;
    int m_clientDescriptor = -1;
    QTcpServer m_listener;
    quint16 m_target = 0;
    std::optional<qint64> m_bytesLeft;
    QByteArray m_doomedCommand;
    bool m_losesNextReply = false;
    QByteArray m_forgery;
    qint64 m_bytesPassed = 0;
    QByteArray m_commands;
};

} // namespace beetledeck::test
