#include "net/server/outlet.h"

#include <QSocketNotifier>
#include <QTcpSocket>

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace beetledeck::net {

Outlet::Outlet(QTcpSocket& socket)
    : m_descriptor(::fcntl(static_cast<int>(socket.socketDescriptor()), F_DUPFD_CLOEXEC, 0)),
      m_room(new QSocketNotifier(m_descriptor, QSocketNotifier::Write, this))
{
    m_room->setEnabled(false);
    connect(m_room, &QSocketNotifier::activated, this, &Outlet::send);
    // It drops what it has not sent when it hangs up.
    socket.flush();
}

Outlet::~Outlet()
{
    delete m_room;
    ::close(m_descriptor);
}

void Outlet::write(const QByteArray& bytes)
{
    m_unsent += bytes;
    m_room->setEnabled(true);
}

qint64 Outlet::bytesToWrite() const
{
    return m_unsent.size();
}

void Outlet::finish()
{
    m_finishing = true;
    m_room->setEnabled(true);
}

void Outlet::send()
{
    m_room->setEnabled(false);
    const ssize_t sent =
        m_unsent.isEmpty() ? 0 : ::send(m_descriptor, m_unsent.constData(), m_unsent.size(), MSG_NOSIGNAL);
    const bool gone = sent < 0 && errno != EAGAIN;
    m_unsent.remove(0, gone ? m_unsent.size() : std::max<ssize_t>(sent, 0));
    if (!m_unsent.isEmpty()) {
        m_room->setEnabled(true);
    } else if (std::exchange(m_finishing, false) || gone) {
        ::shutdown(m_descriptor, SHUT_WR);
        emit finished();
    }
}

} // namespace beetledeck::net
