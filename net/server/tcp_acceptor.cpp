#include "net/server/tcp_acceptor.h"

#include "base/bad_input.h"
#include "net/server/connection.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTimer>

#include <system_error>

namespace beetledeck::net {
namespace {

constexpr std::chrono::milliseconds pauseAfterFailure{500};
/// After this many the event loop runs, so that a flood of new connections cannot keep a login from being read.
constexpr int mostAcceptedAtOnce = 16;

} // namespace

TcpAcceptor::TcpAcceptor() : m_server(new QTcpServer(this))
{
    m_server->setProxy(QNetworkProxy::NoProxy);
    m_server->setListenBacklogSize(largestListenBacklog());
}

void TcpAcceptor::listen(const QString& serverName, const QString& address, quint16 port)
{
    QHostAddress parsed(address);
    if (parsed == QHostAddress::AnyIPv6)
        parsed = QHostAddress::Any;
    if (parsed.isNull() || !m_server->listen(parsed, port)) {
        const QString cause = parsed.isNull() ? tr("it is not an IP address") : m_server->errorString();
        throw BadInput(tr("%1 cannot listen on %2:%3: %4").arg(serverName, address, QString::number(port), cause));
    }
    // We accept connections ourselves, because QTcpServer never reports a lack of descriptors. It keeps only a socket's
    // first error, which is that no connection is pending.
    m_server->pauseAccepting();
    m_pending.setSocket(m_server->socketDescriptor());
    m_pending.setEnabled(true);
    connect(&m_pending, &QSocketNotifier::activated, this, &TcpAcceptor::accept);
}

quint16 TcpAcceptor::port() const
{
    return m_server->serverPort();
}

void TcpAcceptor::accept()
{
    try {
        for (int count = 0; count < mostAcceptedAtOnce; ++count) {
            Socket socket = Socket::accept(m_server->socketDescriptor());
            if (!socket.isValid())
                return;
            // If the client has reset the connection already, that is noticed at the first read.
            auto* connection = new Connection(std::move(socket));
            connection->setParent(this);
            emit accepted(connection);
        }
    } catch (const std::system_error& error) {
        m_pending.setEnabled(false);
        QTimer::singleShot(pauseAfterFailure, this, [this] { m_pending.setEnabled(true); });
        emit acceptFailed(qt_error_string(error.code().value()));
    }
}

} // namespace beetledeck::net
