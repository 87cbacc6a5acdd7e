#include "net/server/connection.h"

#include "net/socket_options.h"

#include <QTcpSocket>

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace beetledeck::net {
namespace {

constexpr qsizetype largestUnreadInput = 64 << 10;

} // namespace

Connection::Connection(int descriptor)
    : m_descriptor(descriptor), m_readable(descriptor, QSocketNotifier::Read),
      m_writable(descriptor, QSocketNotifier::Write), m_broken(descriptor, QSocketNotifier::Exception)
{
    setSocketOptions(descriptor);
    m_writable.setEnabled(false);
    m_broken.setEnabled(false);
    connect(&m_readable, &QSocketNotifier::activated, this, &Connection::receive);
    connect(&m_writable, &QSocketNotifier::activated, this, &Connection::send);
    connect(&m_broken, &QSocketNotifier::activated, this, &Connection::endOutput);
}

std::unique_ptr<Connection> Connection::takeFrom(QTcpSocket& socket)
{
    const int descriptor = ::fcntl(static_cast<int>(socket.socketDescriptor()), F_DUPFD_CLOEXEC, 0);
    socket.abort();
    return descriptor < 0 ? nullptr : std::make_unique<Connection>(descriptor);
}

Connection::~Connection()
{
    for (QSocketNotifier* notifier : {&m_readable, &m_writable, &m_broken})
        notifier->setEnabled(false);
    ::close(m_descriptor);
}

QString Connection::peerAddress() const
{
    sockaddr_storage storage{};
    auto* const general = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    if (::getpeername(m_descriptor, general, &size) != 0)
        return {};
    // A listener on "::" sees an IPv4 client as ::ffff:a.b.c.d.
    const QHostAddress address(general);
    bool isVersion4 = false;
    const QHostAddress version4(address.toIPv4Address(&isVersion4));
    return (isVersion4 ? version4 : address).toString();
}

QByteArray Connection::read(qsizetype most)
{
    QByteArray bytes = m_unread.left(most);
    m_unread.remove(0, bytes.size());
    m_readable.setEnabled(!m_inputEnded && m_unread.size() < largestUnreadInput);
    return bytes;
}

void Connection::write(const QByteArray& bytes)
{
    if (m_finishing || m_outputEnded || bytes.isEmpty())
        return;
    m_unsent += bytes;
    m_writable.setEnabled(true);
}

void Connection::finish()
{
    m_finishing = true;
    m_writable.setEnabled(!m_outputEnded);
}

void Connection::receive()
{
    std::array<char, largestUnreadInput> bytes;
    const ssize_t count = ::recv(m_descriptor, bytes.data(), bytes.size(), 0);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    m_inputEnded = count <= 0;
    m_unread.append(bytes.data(), std::max<ssize_t>(count, 0));
    m_readable.setEnabled(!m_inputEnded && m_unread.size() < largestUnreadInput);
    m_broken.setEnabled(m_inputEnded && !m_outputEnded);
    emit received();
    if (count < 0)
        endOutput();
}

void Connection::send()
{
    const ssize_t sent =
        m_unsent.isEmpty() ? 0 : ::send(m_descriptor, m_unsent.constData(), m_unsent.size(), MSG_NOSIGNAL);
    const bool isBroken = sent < 0 && errno != EAGAIN && errno != EINTR;
    m_unsent.remove(0, std::max<ssize_t>(sent, 0));
    m_writable.setEnabled(!m_unsent.isEmpty());
    if (isBroken || (m_finishing && m_unsent.isEmpty()))
        endOutput();
}

void Connection::endOutput()
{
    if (std::exchange(m_outputEnded, true))
        return;
    m_unsent.clear();
    m_writable.setEnabled(false);
    m_broken.setEnabled(false);
    ::shutdown(m_descriptor, SHUT_WR);
    emit finished();
}

} // namespace beetledeck::net
