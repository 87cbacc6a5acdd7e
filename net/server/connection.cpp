#include "net/server/connection.h"

#include <QTcpSocket>

namespace beetledeck::net {
namespace {

constexpr qsizetype largestUnreadInput = 64 << 10;

} // namespace

Connection::Connection(Socket socket)
    : m_socket(std::move(socket)), m_readable(m_socket.descriptor(), QSocketNotifier::Read),
      m_writable(m_socket.descriptor(), QSocketNotifier::Write),
      m_broken(m_socket.descriptor(), QSocketNotifier::Exception)
{
    m_writable.setEnabled(false);
    m_broken.setEnabled(false);
    connect(&m_readable, &QSocketNotifier::activated, this, &Connection::receive);
    connect(&m_writable, &QSocketNotifier::activated, this, &Connection::send);
    connect(&m_broken, &QSocketNotifier::activated, this, &Connection::endOutput);
}

std::unique_ptr<Connection> Connection::takeFrom(QTcpSocket& socket)
{
    Socket copy = Socket::duplicate(socket.socketDescriptor());
    socket.abort();
    return copy.isValid() ? std::make_unique<Connection>(std::move(copy)) : nullptr;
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
    const Socket::Received result = m_socket.receive(m_unread, largestUnreadInput);
    if (result == Socket::Received::Nothing)
        return;
    m_inputEnded = result != Socket::Received::Data;
    m_readable.setEnabled(!m_inputEnded && m_unread.size() < largestUnreadInput);
    m_broken.setEnabled(m_inputEnded && !m_outputEnded);
    emit received();
    if (result == Socket::Received::Error)
        endOutput();
}

void Connection::send()
{
    const bool isBroken = !m_socket.send(m_unsent);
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
    m_socket.closeOutput();
    emit finished();
}

} // namespace beetledeck::net
