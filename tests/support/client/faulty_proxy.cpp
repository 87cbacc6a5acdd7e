#include "tests/support/client/faulty_proxy.h"

#include <QTcpSocket>

namespace beetledeck::test {

FaultyProxy::FaultyProxy(net::Clock& clock) : m_clock(clock), m_arrival(clock.makeAlarm([this] { deliverWhatIsDue(); }))
{
    m_listener.listen(QHostAddress::LocalHost);
    connect(&m_listener, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* client = m_listener.nextPendingConnection())
            bridge(client);
    });
}

void FaultyProxy::goSilent()
{
    for (const QTcpSocket* socket : m_listener.findChildren<QTcpSocket*>())
        disconnect(socket, &QTcpSocket::readyRead, this, nullptr);
}

void FaultyProxy::dropAll()
{
    for (QTcpSocket* socket : m_listener.findChildren<QTcpSocket*>())
        socket->abort();
}

void FaultyProxy::bridge(QTcpSocket* client)
{
    m_clientDescriptor = static_cast<int>(client->socketDescriptor());
    auto* server = new QTcpSocket(client);
    for (const auto& [from, to] : {std::pair(client, server), std::pair(server, client)}) {
        connect(from, &QTcpSocket::readyRead, this,
                [this, from, to, isCommand = from == client] { pass(*from, *to, isCommand); });
        connect(from, &QTcpSocket::errorOccurred, to, &QTcpSocket::disconnectFromHost);
    }
    server->connectToHost(QHostAddress::LocalHost, m_target);
}

void FaultyProxy::deliverWhatIsDue()
{
    for (; !m_inFlight.empty() && m_inFlight.front().first <= m_clock.now(); m_inFlight.pop_front())
        m_inFlight.front().second();
    if (!m_inFlight.empty())
        m_arrival->start(m_inFlight.front().first - m_clock.now());
}

void FaultyProxy::pass(QTcpSocket& from, QTcpSocket& to, bool isCommand)
{
    QByteArray bytes = from.readAll();
    bool cuts = m_bytesLeft && bytes.size() >= *m_bytesLeft;
    if (cuts)
        bytes.truncate(*std::exchange(m_bytesLeft, std::nullopt));
    else if (m_bytesLeft)
        *m_bytesLeft -= bytes.size();

    if (isCommand) {
        m_commands += bytes;
        if (!m_doomedCommand.isEmpty() && bytes.contains(m_doomedCommand)) {
            m_doomedCommand.clear();
            m_losesNextReply = true;
        }
    } else if (std::exchange(m_losesNextReply, false)) {
        bytes.clear();
        cuts = true;
    } else if (!m_forgery.isEmpty()) {
        bytes = std::exchange(m_forgery, {});
    }
    m_bytesPassed += bytes.size();
    m_inFlight.emplace_back(m_clock.now() + m_roundTrip / 2, [&to, bytes] {
        if (to.state() == QAbstractSocket::ConnectedState) {
            to.setSocketOption(QAbstractSocket::LowDelayOption, 1);
            to.write(bytes);
        }
    });
    deliverWhatIsDue();
    if (cuts) {
        to.disconnectFromHost();
        from.disconnectFromHost();
    }
}

} // namespace beetledeck::test
