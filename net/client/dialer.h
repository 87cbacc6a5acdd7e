#pragma once

#include "net/clock.h"

#include <QHostAddress>
#include <QObject>

class QTcpSocket;

namespace beetledeck::net {

/// Makes one TCP connection to a host. As in RFC 8305, its addresses are tried in turn without waiting for the earlier
/// ones to fail, because an address that drops packets would take minutes to fail.
class Dialer : public QObject {
    Q_OBJECT

public:
    explicit Dialer(Clock& clock);
    ~Dialer() override;

    /// Both cancel any earlier attempt, and end by emitting one of the signals.
    void dial(const QString& host, quint16 port);
    void dial(const QList<QHostAddress>& addresses, quint16 port);
    void cancel();

signals:
    /// The receiver owns the socket, and may delete it only with deleteLater().
    void connected(QTcpSocket* socket);
    void failed(const QString& reason);

private:
    void tryNextAddress();
    void discard(QTcpSocket* socket);

    std::optional<int> m_lookup;
    QList<QHostAddress> m_untried;
    quint16 m_port = 0;
    QList<QTcpSocket*> m_attempts;
    std::unique_ptr<Alarm> m_nextAttempt;
};

} // namespace beetledeck::net
