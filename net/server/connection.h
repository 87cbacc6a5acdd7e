#pragma once

#include <QByteArray>
#include <QObject>
#include <QSocketNotifier>

class QTcpSocket;

namespace beetledeck::net {

/// A TCP connection that goes on sending after the other end has closed its own sending side. A QTcpSocket hangs up
/// then, and drops what it has not sent.
class Connection : public QObject {
    Q_OBJECT

public:
    /// Takes over a connected, non-blocking socket.
    explicit Connection(int descriptor);
    /// Takes over the connection of a socket that has read nothing yet, and closes that socket. Null on failure.
    static std::unique_ptr<Connection> takeFrom(QTcpSocket& socket);
    ~Connection() override;

    /// The other end's IP address.
    QString peerAddress() const;

    /// What has arrived. Beyond 64 KiB, the system holds the rest back.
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

    int m_descriptor;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
    QSocketNotifier m_broken; ///< watched once the input has ended, when no read can show the error
    QByteArray m_unread;
    QByteArray m_unsent;
    bool m_inputEnded = false;
    bool m_finishing = false;
    bool m_outputEnded = false;
};

} // namespace beetledeck::net
