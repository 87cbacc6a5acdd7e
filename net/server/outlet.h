#pragma once

#include <QByteArray>
#include <QObject>

class QSocketNotifier;
class QTcpSocket;

namespace beetledeck::net {

/// The sending side of a connection. It goes on working after the other end has closed only its own, where a QTcpSocket
/// hangs up. Make it while the socket is connected; the connection lasts until both are gone.
class Outlet : public QObject {
    Q_OBJECT

public:
    explicit Outlet(QTcpSocket& socket);
    ~Outlet() override;

    void write(const QByteArray& bytes);
    qint64 bytesToWrite() const;
    /// Closes the sending side, once all is sent.
    void finish();

signals:
    /// After finish(), or when the other end has proved to be gone.
    void finished();

private:
    void send();

    int m_descriptor;
    QSocketNotifier* m_room;
    QByteArray m_unsent;
    bool m_finishing = false;
};

} // namespace beetledeck::net
