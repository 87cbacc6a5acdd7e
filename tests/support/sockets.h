#pragma once

#include <QTcpServer>
#include <QTcpSocket>

#include <memory>

namespace beetledeck::test {

/// One end of a real connection, worked line by line.
class LineSocket {
public:
    /// Connects to a port on loopback.
    explicit LineSocket(quint16 port);
    /// Waits for the server's next connection.
    explicit LineSocket(QTcpServer& server);

    void send(const QByteArray& bytes);
    /// Waits for a line, and returns it without its end; "<closed>" once there can be none, "<silent>" if none comes.
    QString line();
    /// Sends a line and returns the first of the answer.
    QString ask(const QByteArray& command);
    /// As a client. Returns the server's verdict.
    QString logIn(const QByteArray& login, const QByteArray& password);
    /// As a server.
    void admit();
    QTcpSocket& socket() { return *m_socket; }

private:
    std::unique_ptr<QTcpSocket> m_socket;
};

} // namespace beetledeck::test
