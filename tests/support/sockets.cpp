#include "tests/support/sockets.h"

#include "tests/support/checks.h"

namespace beetledeck::test {

LineSocket::LineSocket(quint16 port) : m_socket(std::make_unique<QTcpSocket>())
{
    m_socket->connectToHost(QHostAddress::LocalHost, port);
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

LineSocket::LineSocket(QTcpServer& server)
{
    if (!eventually([&] { return server.hasPendingConnections(); }))
        qFatal("Nobody connected");
    m_socket.reset(server.nextPendingConnection());
    m_socket->setParent(nullptr);
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

void LineSocket::send(const QByteArray& bytes)
{
    m_socket->write(bytes);
    m_socket->flush();
}

QString LineSocket::line()
{
    if (!eventually([&] { return m_socket->canReadLine() || m_socket->state() == QAbstractSocket::UnconnectedState; }))
        return "<silent>";
    return m_socket->canReadLine() ? QString::fromUtf8(m_socket->readLine().chopped(1)) : QString("<closed>");
}

QString LineSocket::ask(const QByteArray& command)
{
    send(command + '\n');
    return line();
}

QString LineSocket::logIn(const QByteArray& login, const QByteArray& password)
{
    return line() == "LOGIN" && ask(login) == "PASS" ? ask(password) : QString("<no prompt>");
}

void LineSocket::admit()
{
    ask("LOGIN");
    ask("PASS");
    send("OK\n");
}

} // namespace beetledeck::test
