#include "benchmarks/operator/wait_holder.h"

namespace beetledeck {

WaitHolder::WaitHolder(const QString& host, quint16 port, double turnSeconds)
    : m_waitReply("OK\nWAITING " + QByteArray::number(turnSeconds) + '\n')
{
    m_listener.listen(QHostAddress::LocalHost);
    m_referee.connectToHost(host, port);
    m_referee.waitForReadyRead();
    m_referee.readLine();
    m_referee.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(&m_listener, &QTcpServer::newConnection, this, [this] { greet(m_listener.nextPendingConnection()); });
    connect(&m_referee, &QTcpSocket::readyRead, this, [this] {
        while (m_referee.canReadLine())
            fromReferee(m_referee.readLine());
    });
}

void WaitHolder::endTurn()
{
    m_holdsWait = false;
    m_asker = m_waiter;
    m_linesToSkip = 2;
    m_referee.write("WAIT\n");
}

void WaitHolder::greet(QTcpSocket* client)
{
    client->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    client->write("LOGIN\n");
    // The first connection logs in at the referee. The later ones are let in here.
    connect(client, &QTcpSocket::readyRead, this, [this, client, linesOfLogin = m_asker ? 2 : 0]() mutable {
        while (client->canReadLine()) {
            const QByteArray line = client->readLine();
            if (linesOfLogin > 0)
                client->write(--linesOfLogin > 0 ? "PASS\n" : "OK\n");
            else
                fromClient(*client, line);
        }
    });
}

void WaitHolder::fromClient(QTcpSocket& client, const QByteArray& line)
{
    if (line.trimmed() == "WAIT") {
        m_waiter = &client;
        m_holdsWait = true;
        client.write(m_waitReply);
    } else {
        m_asker = &client;
        m_referee.write(line);
    }
}

void WaitHolder::fromReferee(const QByteArray& line)
{
    if (m_linesToSkip > 0)
        --m_linesToSkip;
    else if (m_asker)
        m_asker->write(line);
}

} // namespace beetledeck
