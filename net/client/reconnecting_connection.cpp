#include "net/client/reconnecting_connection.h"

#include "net/client/dialer.h"
#include "net/wire/words.h"

#include <QTcpSocket>

#include <algorithm>

namespace beetledeck::net {
namespace {

constexpr Seconds firstBackOff{0.02};
// This is the length of the shortest turn, so that we reconnect within a turn when a server comes back.
constexpr Seconds longestBackOff{1};
constexpr Seconds silenceBeforePing{1};
constexpr Seconds silenceBeforeWarning{3};
constexpr Seconds silenceBeforeDropping{3};
// A busy server may take long to greet, so the timeout doubles after each failure.
constexpr Seconds firstGreetingTimeout{10};
constexpr Seconds longestGreetingTimeout{60};
// How long we wait past the announced end of a forced wait: the first while the server may still send an OK, and the
// second once it is known to send none.
constexpr Seconds timeoutForWakeOk{0.25};
constexpr Seconds marginAfterSilentWait{0.01};
constexpr std::size_t roundTripsKept = 5;

} // namespace

ReconnectingConnection::ReconnectingConnection(Endpoint endpoint, Clock& clock)
    : m_endpoint(std::move(endpoint)), m_clock(clock), m_dialer(new Dialer(clock)), m_backOff(firstBackOff),
      m_greetingTimeout(firstGreetingTimeout), m_retry(clock.makeAlarm([this] { connectNow(); })),
      m_watchdog(clock.makeAlarm([this] { onWatchdogTimeout(); })), m_pingAlarm(clock.makeAlarm([this] { sendPing(); }))
{
    m_dialer->setParent(this);
    connect(m_dialer, &Dialer::connected, this, &ReconnectingConnection::adoptSocket);
    connect(m_dialer, &Dialer::failed, this, [this](const QString& reason) {
        m_closedBeforeGreeting = false;
        drop(reason);
    });
}

ReconnectingConnection::~ReconnectingConnection()
{
    discardSocket();
}

void ReconnectingConnection::open()
{
    if (m_state == LinkState::Closed)
        connectNow();
}

void ReconnectingConnection::send(const Command& command)
{
    const bool wasIdle = !m_parser.expectsLines();
    m_parser.expect(*command.verb);
    write(QByteArray::fromStdString(command.text()), wasIdle);
    if (wasIdle)
        restartWatchdog();
}

void ReconnectingConnection::flush()
{
    {
        const QSignalBlocker silence(m_socket);
        m_socket->flush();
    }
    if (m_socket->state() != QAbstractSocket::ConnectedState) {
        const auto report = [this, socket = m_socket] {
            if (socket == m_socket)
                drop(socket->errorString());
        };
        QMetaObject::invokeMethod(m_socket, report, Qt::QueuedConnection);
    }
}

void ReconnectingConnection::drop(const QString& reason)
{
    discardSocket();
    m_retry->start(m_backOff);
    m_backOff = std::min(m_backOff * 2, longestBackOff);
    setState(LinkState::Retrying);
    emit lost(reason);
}

void ReconnectingConnection::setExpectsSilence(bool expects)
{
    m_expectsSilence = expects;
    restartWatchdog();
}

QString ReconnectingConnection::serverAddress() const
{
    return m_socket->peerAddress().toString() + ':' + QString::number(m_socket->peerPort());
}

Seconds ReconnectingConnection::roundTrip() const
{
    return m_roundTrips.empty() ? Seconds(0) : std::ranges::min(m_roundTrips);
}

void ReconnectingConnection::connectNow()
{
    m_reader = LineReader(longestReplyLine);
    if (m_wakeOk == WakeOk::Testing)
        m_wakeOk = WakeOk::Unknown;
    m_parser = ReplyParser(m_wakeOk == WakeOk::Omitted);
    m_greeting = Greeting::Connecting;
    m_askedAt.reset();
    m_refused = false;
    m_announcedWait = {};
    m_pinged = m_serverIsPaused = false;
    setState(LinkState::Connecting);
    restartWatchdog();
    m_dialer->dial(m_endpoint.host, m_endpoint.port);
}

void ReconnectingConnection::adoptSocket(QTcpSocket* socket)
{
    m_socket = socket;
    m_socket->setParent(this);
    m_socket->setReadBufferSize(1 << 20);
    connect(m_socket, &QTcpSocket::readyRead, this, &ReconnectingConnection::read);
    connect(m_socket, &QTcpSocket::errorOccurred, this, [this](QAbstractSocket::SocketError error) {
        m_closedBeforeGreeting = error == QAbstractSocket::RemoteHostClosedError && m_greeting == Greeting::Login;
        drop(m_socket->errorString());
    });
    m_greeting = Greeting::Login;
    restartWatchdog();
}

void ReconnectingConnection::discardSocket()
{
    m_watchdog->stop();
    m_pingAlarm->stop();
    m_dialer->cancel();
    if (QTcpSocket* socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
}

void ReconnectingConnection::read()
{
    const QByteArray bytes = m_socket->readAll();
    if (const auto askedAt = std::exchange(m_askedAt, std::nullopt)) {
        m_roundTrips.push_back(m_clock.now() - *askedAt);
        if (m_roundTrips.size() > roundTripsKept)
            m_roundTrips.pop_front();
    }
    // A long reply that keeps arriving is not silence.
    if (usable()) {
        setState(LinkState::Ready);
        restartWatchdog();
    }
    m_reader.append({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    try {
        // A slot connected to any of our signals may drop the connection, which clears m_socket.
        for (std::optional<std::string> line; m_socket && (line = m_reader.next());) {
            if (m_greeting != Greeting::Done) {
                readGreeting(*line);
                continue;
            }
            if (line->empty() && m_pinged)
                takePingAnswer();
            for (const ReplyParser::Event& event : m_parser.feed(std::move(*line))) {
                if (m_socket)
                    deliver(event);
            }
        }
    } catch (const ProtocolError& error) {
        if (m_wakeOk == WakeOk::Testing)
            m_wakeOk = WakeOk::Omitted;
        drop(tr("The server broke the protocol: %1").arg(QString::fromUtf8(error.what())));
    }
}

void ReconnectingConnection::readGreeting(const std::string& line)
{
    m_closedBeforeGreeting = false;
    if (line.empty())
        return;
    if (m_greeting == Greeting::Login && line == "LOGIN") {
        write(m_endpoint.login.toUtf8(), true);
        m_greeting = Greeting::Password;
    } else if (m_greeting == Greeting::Password && line == "PASS") {
        write(m_endpoint.password.toUtf8(), true);
        m_greeting = Greeting::Result;
    } else if (m_greeting == Greeting::Result && line == "OK") {
        m_greeting = Greeting::Done;
        m_hasLoggedIn = true;
        setState(LinkState::Ready);
        restartWatchdog();
        emit ready();
    } else if (const auto words = splitWords(line); words.size() > 1 && words[0] == "FAILED" && words[1] == "1") {
        onLoginRefused();
    } else {
        // The line is not quoted after the password was sent, because a server that echoes would put the password in
        // the message.
        throw ProtocolError(m_greeting == Greeting::Result ? "the password got neither OK nor FAILED 1"
                                                           : "'" + excerpt(line) + "' is no login prompt");
    }
}

void ReconnectingConnection::onLoginRefused()
{
    const QString reason = tr("The server refused the login or password of %1").arg(m_endpoint.login);
    m_refused = true;
    // A password that has worked before is right, so we try again. The server may still hold our last connection, or be
    // starting up.
    if (m_hasLoggedIn) {
        drop(reason);
        return;
    }
    discardSocket();
    setState(LinkState::Rejected);
    emit lost(reason);
}

void ReconnectingConnection::write(const QByteArray& line, bool measuresRoundTrip)
{
    if (measuresRoundTrip)
        m_askedAt = m_clock.now();
    if (m_socket->isWritable())
        m_socket->write(line + '\n');
}

void ReconnectingConnection::deliver(const ReplyParser::Event& event)
{
    const auto* answer = std::get_if<ReplyParser::Answered>(&event);
    const auto* wait = std::get_if<ReplyParser::WaitBegan>(&event);
    if (answer && answer->reply.forcesWaiting() && m_wakeOk == WakeOk::Unknown)
        m_wakeOk = WakeOk::Testing;
    else if (m_parser.omitsWakeOk())
        m_wakeOk = WakeOk::Omitted;
    else if (m_wakeOk == WakeOk::Omitted || (m_wakeOk == WakeOk::Testing && !m_parser.expectsLines()))
        m_wakeOk = WakeOk::Sent;
    m_pinged = m_serverIsPaused = false;
    m_announcedWait = wait ? Seconds(wait->seconds.value_or(m_turnLength.count())) : Seconds(0);
    restartWatchdog();
    if (answer) {
        emit answered(answer->reply);
    } else if (wait) {
        emit waitBegan(wait->seconds);
    } else {
        // The back-off is reset only after a whole turn, because a server may accept logins and fail right after.
        m_backOff = firstBackOff;
        emit waitEnded();
    }
}

void ReconnectingConnection::restartWatchdog()
{
    m_pingAlarm->stop();
    const bool isOpen = m_socket || m_state == LinkState::Connecting;
    if (!isOpen || m_expectsSilence || (m_greeting == Greeting::Done && !m_parser.expectsLines())) {
        m_watchdog->stop();
    } else if (m_greeting != Greeting::Done) {
        m_watchdog->start(m_greeting == Greeting::Connecting ? silenceBeforeDropping : m_greetingTimeout);
    } else if (m_wakeOk == WakeOk::Testing) {
        m_watchdog->start(m_announcedWait + roundTrip() + timeoutForWakeOk);
    } else if (m_wakeOk == WakeOk::Omitted && m_parser.isInForcedWaitWithNothingAsked()) {
        m_watchdog->start(m_announcedWait + marginAfterSilentWait);
    } else {
        m_pingAlarm->start(m_announcedWait + silenceBeforePing);
        m_watchdog->start(m_announcedWait + silenceBeforeWarning);
    }
}

void ReconnectingConnection::sendPing()
{
    m_pinged = true;
    m_socket->write(ping);
}

void ReconnectingConnection::takePingAnswer()
{
    m_pinged = false;
    m_announcedWait = {};
    restartWatchdog();
    if (!std::exchange(m_serverIsPaused, true))
        emit stateChanged();
}

void ReconnectingConnection::onWatchdogTimeout()
{
    if (m_wakeOk != WakeOk::Sent && m_parser.isInForcedWaitWithNothingAsked()) {
        m_parser.endWaitWithoutOk();
        deliver(ReplyParser::WaitEnded());
    } else if (m_wakeOk == WakeOk::Testing) {
        // A reply's OK was taken for the wait's, so the replies since are out of step.
        m_wakeOk = WakeOk::Omitted;
        drop(tr("The server sent no OK at the end of a forced wait"));
    } else if (m_state == LinkState::Ready) {
        m_watchdog->start(silenceBeforeDropping);
        setState(LinkState::Silent);
    } else {
        if (m_greeting != Greeting::Connecting && m_greeting != Greeting::Done)
            m_greetingTimeout = std::min(2 * m_greetingTimeout, longestGreetingTimeout);
        drop(tr("The server does not answer"));
    }
}

void ReconnectingConnection::setState(LinkState state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

} // namespace beetledeck::net
