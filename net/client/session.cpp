#include "net/client/session.h"

#include "net/wire/words.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace beetledeck::net {
namespace {

constexpr Seconds firstBackOff{0.02};
// No longer than the shortest turn, so a server that comes back is never kept waiting for more.
constexpr Seconds longestBackOff{1};
constexpr Seconds silenceBeforeWarning{3};
constexpr Seconds silenceBeforeDropping{3};
// For a forced wait that names no time: longer than any contest turn.
constexpr Seconds unannouncedWait{20};

} // namespace

Session::Session(Endpoint endpoint, Clock& clock)
    : m_endpoint(std::move(endpoint)), m_backOff(firstBackOff), m_retry(clock.makeAlarm([this] { connectNow(); })),
      m_watchdog(clock.makeAlarm([this] { noticeSilence(); }))
{
}

Session::~Session()
{
    discardSocket();
}

void Session::open()
{
    if (m_state == LinkState::Closed)
        connectNow();
}

void Session::send(const Command& command)
{
    const bool wasIdle = !m_parser.expectsLines();
    m_parser.expect(*command.verb);
    m_socket->write(QByteArray::fromStdString(command.text() + '\n'));
    if (wasIdle)
        watchSilence();
}

void Session::flush()
{
    m_socket->flush();
}

void Session::drop(const QString& reason)
{
    discardSocket();
    m_retry->start(m_backOff);
    m_backOff = std::min(m_backOff * 2, longestBackOff);
    setState(LinkState::Retrying);
    emit lost(reason);
}

void Session::setPatient(bool patient)
{
    m_patient = patient;
    watchSilence();
}

void Session::connectNow()
{
    m_reader = LineReader(longestReplyLine);
    m_parser = {};
    m_greeting = Greeting::Login;
    m_announcedWait = {};
    m_socket = new QTcpSocket(this);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->setReadBufferSize(1 << 20);
    connect(m_socket, &QTcpSocket::connected, this,
            [this] { m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1); });
    connect(m_socket, &QTcpSocket::readyRead, this, &Session::read);
    connect(m_socket, &QTcpSocket::errorOccurred, this, [this] { drop(m_socket->errorString()); });
    setState(LinkState::Connecting);
    watchSilence();
    m_socket->connectToHost(m_endpoint.host, m_endpoint.port);
}

void Session::discardSocket()
{
    m_watchdog->stop();
    if (QTcpSocket* socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
}

void Session::read()
{
    const QByteArray bytes = m_socket->readAll();
    m_reader.append({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    try {
        // Any listener may drop the connection.
        for (std::optional<std::string> line; m_socket && (line = m_reader.next());) {
            if (m_greeting != Greeting::Done) {
                greet(*line);
                continue;
            }
            for (const ReplyParser::Event& event : m_parser.feed(std::move(*line))) {
                if (m_socket)
                    deliver(event);
            }
        }
    } catch (const ProtocolError& error) {
        drop(tr("The server broke the protocol: %1").arg(QString::fromUtf8(error.what())));
    }
}

void Session::greet(const std::string& line)
{
    if (line.empty())
        return;
    if (m_greeting == Greeting::Login && line == "LOGIN") {
        m_socket->write(m_endpoint.login.toUtf8() + '\n');
        m_greeting = Greeting::Password;
    } else if (m_greeting == Greeting::Password && line == "PASS") {
        m_socket->write(m_endpoint.password.toUtf8() + '\n');
        m_greeting = Greeting::Verdict;
    } else if (m_greeting == Greeting::Verdict && line == "OK") {
        m_greeting = Greeting::Done;
        setState(LinkState::Ready);
        watchSilence();
        emit ready();
    } else if (const auto words = splitWords(line); words.size() > 1 && words[0] == "FAILED" && words[1] == "1") {
        discardSocket();
        setState(LinkState::Rejected);
        emit lost(tr("The server refused the login or password of %1").arg(m_endpoint.login));
    } else {
        // A server that echoes must not put the password in a message.
        throw ProtocolError(m_greeting == Greeting::Verdict ? "the password got neither OK nor FAILED 1"
                                                            : "'" + excerpt(line) + "' is no login prompt");
    }
}

void Session::deliver(const ReplyParser::Event& event)
{
    const auto* wait = std::get_if<ReplyParser::Parked>(&event);
    m_announcedWait = wait ? Seconds(wait->seconds.value_or(unannouncedWait.count())) : Seconds(0);
    setState(LinkState::Ready);
    watchSilence();
    if (const auto* answer = std::get_if<ReplyParser::Answered>(&event)) {
        emit answered(answer->reply);
    } else if (wait) {
        emit parked(wait->seconds);
    } else {
        // Only a whole turn proves the link: a server may accept logins and fail right after.
        m_backOff = firstBackOff;
        emit released();
    }
}

void Session::watchSilence()
{
    if (m_socket && !m_patient && (m_greeting != Greeting::Done || m_parser.expectsLines()))
        m_watchdog->start(m_announcedWait + silenceBeforeWarning);
    else
        m_watchdog->stop();
}

void Session::noticeSilence()
{
    if (m_state != LinkState::Ready) {
        drop(tr("The server does not answer"));
        return;
    }
    m_watchdog->start(silenceBeforeDropping);
    setState(LinkState::Silent);
}

void Session::setState(LinkState state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

} // namespace beetledeck::net
