#pragma once

#include "platform/socket.h"

#include <QObject>
#include <QSocketNotifier>

class QTcpSocket;

namespace beetledeck::net {

/// A TCP connection that goes on sending after the other end has closed its own sending side. A QTcpSocket hangs up
/// then, and drops what it has not sent.
class Connection : public QObject {
    Q_OBJECT

public:
    explicit Connection(Socket socket);
    /// Takes over the connection of a socket that has read nothing yet, and closes that socket. Null on failure.
    static std::unique_ptr<Connection> takeFrom(QTcpSocket& socket);

    /// The other end's IP address.
    QString peerAddress() const { return m_socket.peerAddress(); }

    /// The input that has arrived. Once there are 64 KiB of it, no more is taken from the system until some is read.
    const QByteArray& unread() const { return m_unread; }
    QByteArray read(qsizetype most);
    /// The other end will send no more, and everything has been read.
    bool atEnd() const { return m_inputEnded && m_unread.isEmpty(); }

    void write(const QByteArray& bytes);
    qsizetype bytesToWrite() const { return m_unsent.size(); }
    /// Closes the sending side, once all is sent.
    void finish();

signals:
    /// More has arrived, or the input has ended.
    void received();
    /// Nothing more will be sent: finish() is done, or the connection is broken.
    void finished();

private:
    void receive();
    void send();
    void endOutput();

    Socket m_socket;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
    QSocketNotifier m_broken; ///< detects errors after the input has ended, when reading no longer can
    QByteArray m_unread;
    QByteArray m_unsent;
    bool m_inputEnded = false;
    bool m_finishing = false;
    bool m_outputEnded = false;
};

} // namespace beetledeck::net
