#include "net/server/door.h"

#include <QNetworkProxy>
#include <QSocketNotifier>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <sys/socket.h>

#include <cerrno>

namespace beetledeck::net {
namespace {

constexpr std::chrono::milliseconds pauseWhenJammed{500};

} // namespace

Door::Door(QObject* parent) : QObject(parent), m_server(new QTcpServer(this))
{
    m_server->setProxy(QNetworkProxy::NoProxy);
}

Door::~Door() = default;

bool Door::listen(const QString& address, quint16 port)
{
    const QHostAddress parsed(address);
    if (parsed.isNull() || !m_server->listen(parsed, port)) {
        m_error = parsed.isNull() ? tr("it is not an IP address") : m_server->errorString();
        return false;
    }
    // Qt keeps only a socket's first error, which is "nobody waits", and so never reports a lack of descriptors.
    m_server->pauseAccepting();
    m_knock = std::make_unique<QSocketNotifier>(m_server->socketDescriptor(), QSocketNotifier::Read);
    connect(m_knock.get(), &QSocketNotifier::activated, this, &Door::accept);
    return true;
}

quint16 Door::port() const
{
    return m_server->serverPort();
}

void Door::accept()
{
    const auto listening = static_cast<int>(m_server->socketDescriptor());
    int descriptor = -1;
    while ((descriptor = accept4(listening, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK)) >= 0) {
        auto* socket = new QTcpSocket(this);
        // One that was reset while it waited is noticed at its first read.
        socket->setSocketDescriptor(descriptor);
        emit entered(socket);
    }
    if (const int error = errno; error == EMFILE || error == ENFILE || error == ENOBUFS || error == ENOMEM) {
        m_knock->setEnabled(false);
        QTimer::singleShot(pauseWhenJammed, this, [this] { m_knock->setEnabled(true); });
        emit jammed(qt_error_string(error));
    }
}

} // namespace beetledeck::net
