#pragma once

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>

namespace beetledeck {

/// A proxy that answers a client's WAIT itself, and passes it on only when it is told to. The referee ends a turn at
/// WAIT, so this gives an operator the rest of the turn, as a real server does, without waiting for the clock. All the
/// client's connections share one to the referee.
class WaitHolder : public QObject {
public:
    WaitHolder(const QString& host, quint16 port, double turnSeconds);

    quint16 port() const { return m_listener.serverPort(); }
    bool holdsWait() const { return m_holdsWait; }
    bool isOpen() const { return m_referee.state() != QAbstractSocket::UnconnectedState; }
    void endTurn();

private:
    void greet(QTcpSocket* client);
    void fromClient(QTcpSocket& client, const QByteArray& line);
    void fromReferee(const QByteArray& line);

    QTcpServer m_listener;
    QTcpSocket m_referee;
    QByteArray m_waitReply;
    QPointer<QTcpSocket> m_asker;  ///< gets the referee's lines
    QPointer<QTcpSocket> m_waiter; ///< has sent the WAIT
    bool m_holdsWait = false;
    int m_linesToSkip = 0; ///< the referee's own answer to WAIT
};

} // namespace beetledeck
