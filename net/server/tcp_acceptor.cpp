#include "net/server/tcp_acceptor.h"

#include "net/server/connection.h"

#include <QNetworkProxy>
#include <QSocketNotifier>
#include <QTcpServer>
#include <QTimer>

#include <sys/socket.h>

#include <cerrno>

namespace beetledeck::net {
namespace {

constexpr std::chrono::milliseconds pauseWhenJammed{500};
/// Then the event loop runs, so that a flood of new connections cannot keep a login from being read.
constexpr int mostAcceptedAtOnce = 16;

} // namespace

TcpAcceptor::TcpAcceptor(QObject* parent) : QObject(parent), m_server(new QTcpServer(this))
{
    m_server->setProxy(QNetworkProxy::NoProxy);
    m_server->setListenBacklogSize(SOMAXCONN);
}

TcpAcceptor::~TcpAcceptor() = default;

bool TcpAcceptor::listen(const QString& address, quint16 port)
{
    QHostAddress parsed(address);
    if (parsed == QHostAddress::AnyIPv6)
        parsed = QHostAddress::Any;
    if (parsed.isNull() || !m_server->listen(parsed, port)) {
        m_error = parsed.isNull() ? tr("it is not an IP address") : m_server->errorString();
        return false;
    }
    // Qt keeps only a socket's first error, which is "nobody waits", and so never reports a lack of descriptors.
    m_server->pauseAccepting();
    m_knock = std::make_unique<QSocketNotifier>(m_server->socketDescriptor(), QSocketNotifier::Read);
    connect(m_knock.get(), &QSocketNotifier::activated, this, &TcpAcceptor::accept);
    return true;
}

quint16 TcpAcceptor::port() const
{
    return m_server->serverPort();
}

void TcpAcceptor::accept()
{
    const auto listening = static_cast<int>(m_server->socketDescriptor());
    for (int accepted = 0, descriptor = -1;
         (descriptor = accept4(listening, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK)) >= 0;) {
        // One that was reset while it waited is noticed at its first read.
        auto* connection = new Connection(descriptor);
        connection->setParent(this);
        emit entered(connection);
        if (++accepted == mostAcceptedAtOnce)
            return;
    }
    if (const int error = errno; error == EMFILE || error == ENFILE || error == ENOBUFS || error == ENOMEM) {
        m_knock->setEnabled(false);
        QTimer::singleShot(pauseWhenJammed, this, [this] { m_knock->setEnabled(true); });
        emit jammed(qt_error_string(error));
    }
}

} // namespace beetledeck::net
