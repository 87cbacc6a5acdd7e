#pragma once

#include <QTcpServer>

#include <optional>

namespace beetledeck::test {

/// Stands between a client and a server on loopback, and fails on request.
class FaultyProxy : public QObject {
public:
    FaultyProxy();

    quint16 port() const { return m_listener.serverPort(); }
    void setTarget(quint16 port) { m_target = port; }
    /// Passes this many more bytes, in either direction, then drops that connection.
    void cutAfter(qint64 bytes) { m_bytesLeft = bytes; }
    /// Passes the next command that starts with this, then drops the connection as the reply arrives.
    void loseReplyTo(const QByteArray& command) { m_doomedCommand = command; }
    /// Replaces the next reply, once.
    void forgeReply(const QByteArray& reply) { m_forgery = reply; }
    /// The open connections stay open, and carry nothing any more.
    void goSilent();
    void dropAll();

    qint64 bytesPassed() const { return m_bytesPassed; }
    /// Everything that clients have sent to the server.
    const QByteArray& commands() const { return m_commands; }

private:
    void bridge(QTcpSocket* client);
    void pass(QTcpSocket& from, QTcpSocket& to, bool isCommand);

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
