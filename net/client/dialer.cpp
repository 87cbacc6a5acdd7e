#include "net/client/dialer.h"

#include "platform/socket.h"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QTcpSocket>

namespace beetledeck::net {
namespace {

constexpr Seconds delayBetweenAttempts{0.25};

} // namespace

Dialer::Dialer(Clock& clock) : m_nextAttempt(clock.makeAlarm([this] { tryNextAddress(); })) {}

Dialer::~Dialer()
{
    cancel();
}

void Dialer::dial(const QString& host, quint16 port)
{
    if (const QHostAddress address(host); !address.isNull()) {
        dial({address}, port);
        return;
    }
    cancel();
    m_lookup = QHostInfo::lookupHost(host, this, [this, port](const QHostInfo& info) {
        if (m_lookup != info.lookupId())
            return;
        m_lookup.reset();
        if (info.addresses().isEmpty())
            emit failed(info.errorString());
        else
            dial(info.addresses(), port);
    });
}

void Dialer::dial(const QList<QHostAddress>& addresses, quint16 port)
{
    cancel();
    m_untried = addresses;
    m_port = port;
    tryNextAddress();
}

void Dialer::cancel()
{
    // A lookup is left to run, so that a slow answer is in Qt's cache for the next attempt.
    m_lookup.reset();
    m_nextAttempt->stop();
    m_untried.clear();
    while (!m_attempts.isEmpty())
        discard(m_attempts.last());
}

void Dialer::tryNextAddress()
{
    if (m_untried.isEmpty())
        return;
    auto* socket = new QTcpSocket(this);
    m_attempts << socket;
    socket->setProxy(QNetworkProxy::NoProxy);
    connect(socket, &QTcpSocket::connected, this, [this, socket] {
        m_attempts.removeOne(socket);
        cancel();
        socket->disconnect(this);
        socket->setParent(nullptr);
        setSocketOptions(socket->socketDescriptor());
        emit connected(socket);
    });
    connect(socket, &QTcpSocket::errorOccurred, this, [this, socket] {
        const QString reason = socket->errorString();
        discard(socket);
        if (m_attempts.isEmpty() && m_untried.isEmpty())
            emit failed(reason);
        else
            tryNextAddress();
    });
    m_nextAttempt->start(delayBetweenAttempts);
    socket->connectToHost(m_untried.takeFirst(), m_port);
}

void Dialer::discard(QTcpSocket* socket)
{
    m_attempts.removeOne(socket);
    socket->disconnect(this);
    socket->abort();
    socket->deleteLater();
}

} // namespace beetledeck::net
