#include "net/client/session.h"

#include "net/client/dialer.h"
#include "net/ping.h"
#include "net/wire/words.h"

#include <QTcpSocket>

#include <algorithm>

namespace beetledeck::net {
namespace {

constexpr Seconds firstBackOff{0.02};
// No longer than the shortest turn, so a server that comes back is never kept waiting for more.
constexpr Seconds longestBackOff{1};
constexpr Seconds silenceBeforePing{1};
constexpr Seconds silenceBeforeWarning{3};
constexpr Seconds silenceBeforeDropping{3};
// A busy server may take long to greet; each failure doubles the patience.
constexpr Seconds firstGreetingPatience{10};
constexpr Seconds longestGreetingPatience{60};
// After a forced wait's announced end: while an OK may yet come, and once it is known that none will.
constexpr Seconds patienceForWaking{0.25};
constexpr Seconds marginAfterSilentWait{0.01};
constexpr std::size_t roundTripsKept = 5;

} // namespace

Session::Session(Endpoint endpoint, Clock& clock)
    : m_endpoint(std::move(endpoint)), m_clock(clock), m_dialer(new Dialer(clock)), m_backOff(firstBackOff),
      m_greetingPatience(firstGreetingPatience), m_retry(clock.makeAlarm([this] { connectNow(); })),
      m_watchdog(clock.makeAlarm([this] { noticeSilence(); })), m_pingAlarm(clock.makeAlarm([this] { sendPing(); }))
{
    m_dialer->setParent(this);
    connect(m_dialer, &Dialer::connected, this, &Session::adoptSocket);
    connect(m_dialer, &Dialer::failed, this, [this](const QString& reason) {
        m_turnedAway = false;
        drop(reason);
    });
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
    write(QByteArray::fromStdString(command.text()), wasIdle);
    if (wasIdle)
        watchSilence();
}

void Session::flush()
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

QString Session::serverAddress() const
{
    return m_socket->peerAddress().toString() + ':' + QString::number(m_socket->peerPort());
}

Seconds Session::roundTrip() const
{
    return m_roundTrips.empty() ? Seconds(0) : std::ranges::min(m_roundTrips);
}

void Session::connectNow()
{
    m_reader = LineReader(longestReplyLine);
    if (m_waking == Waking::OnTrial)
        m_waking = Waking::Unknown;
    m_parser = ReplyParser(m_waking == Waking::Silent);
    m_greeting = Greeting::Connecting;
    m_askedAt.reset();
    m_refused = false;
    m_announcedWait = {};
    m_pinged = m_serverIsPaused = false;
    setState(LinkState::Connecting);
    watchSilence();
    m_dialer->dial(m_endpoint.host, m_endpoint.port);
}

void Session::adoptSocket(QTcpSocket* socket)
{
    m_socket = socket;
    m_socket->setParent(this);
    m_socket->setReadBufferSize(1 << 20);
    connect(m_socket, &QTcpSocket::readyRead, this, &Session::read);
    connect(m_socket, &QTcpSocket::errorOccurred, this, [this](QAbstractSocket::SocketError error) {
        m_turnedAway = error == QAbstractSocket::RemoteHostClosedError && m_greeting == Greeting::Login;
        drop(m_socket->errorString());
    });
    m_greeting = Greeting::Login;
    watchSilence();
}

void Session::discardSocket()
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

void Session::read()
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
        watchSilence();
    }
    m_reader.append({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    try {
        // Any listener may drop the connection.
        for (std::optional<std::string> line; m_socket && (line = m_reader.next());) {
            if (m_greeting != Greeting::Done) {
                greet(*line);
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
        if (m_waking == Waking::OnTrial)
            m_waking = Waking::Silent;
        drop(tr("The server broke the protocol: %1").arg(QString::fromUtf8(error.what())));
    }
}

void Session::greet(const std::string& line)
{
    m_turnedAway = false;
    if (line.empty())
        return;
    if (m_greeting == Greeting::Login && line == "LOGIN") {
        write(m_endpoint.login.toUtf8(), true);
        m_greeting = Greeting::Password;
    } else if (m_greeting == Greeting::Password && line == "PASS") {
        write(m_endpoint.password.toUtf8(), true);
        m_greeting = Greeting::Verdict;
    } else if (m_greeting == Greeting::Verdict && line == "OK") {
        m_greeting = Greeting::Done;
        m_admittedOnce = true;
        setState(LinkState::Ready);
        watchSilence();
        emit ready();
    } else if (const auto words = splitWords(line); words.size() > 1 && words[0] == "FAILED" && words[1] == "1") {
        refuse();
    } else {
        // A server that echoes must not put the password in a message.
        throw ProtocolError(m_greeting == Greeting::Verdict ? "the password got neither OK nor FAILED 1"
                                                            : "'" + excerpt(line) + "' is no login prompt");
    }
}

void Session::refuse()
{
    const QString reason = tr("The server refused the login or password of %1").arg(m_endpoint.login);
    m_refused = true;
    // A password that has worked is right: the server may still hold our last connection, or be starting up.
    if (m_admittedOnce) {
        drop(reason);
        return;
    }
    discardSocket();
    setState(LinkState::Rejected);
    emit lost(reason);
}

void Session::write(const QByteArray& line, bool onQuietLink)
{
    if (onQuietLink)
        m_askedAt = m_clock.now();
    if (m_socket->isWritable())
        m_socket->write(line + '\n');
}

void Session::deliver(const ReplyParser::Event& event)
{
    const auto* answer = std::get_if<ReplyParser::Answered>(&event);
    const auto* wait = std::get_if<ReplyParser::Parked>(&event);
    if (answer && answer->reply.forcesWaiting() && m_waking == Waking::Unknown)
        m_waking = Waking::OnTrial;
    else if (m_parser.wakesSilently())
        m_waking = Waking::Silent;
    else if (m_waking == Waking::Silent || (m_waking == Waking::OnTrial && !m_parser.expectsLines()))
        m_waking = Waking::Spoken;
    m_pinged = m_serverIsPaused = false;
    m_announcedWait = wait ? Seconds(wait->seconds.value_or(m_turnLength.count())) : Seconds(0);
    watchSilence();
    if (answer) {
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
    m_pingAlarm->stop();
    const bool isOpen = m_socket || m_state == LinkState::Connecting;
    if (!isOpen || m_patient || (m_greeting == Greeting::Done && !m_parser.expectsLines())) {
        m_watchdog->stop();
    } else if (m_greeting != Greeting::Done) {
        m_watchdog->start(m_greeting == Greeting::Connecting ? silenceBeforeDropping : m_greetingPatience);
    } else if (m_waking == Waking::OnTrial) {
        m_watchdog->start(m_announcedWait + roundTrip() + patienceForWaking);
    } else if (m_waking == Waking::Silent && m_parser.isForcedAndMute()) {
        m_watchdog->start(m_announcedWait + marginAfterSilentWait);
    } else {
        m_pingAlarm->start(m_announcedWait + silenceBeforePing);
        m_watchdog->start(m_announcedWait + silenceBeforeWarning);
    }
}

void Session::sendPing()
{
    m_pinged = true;
    m_socket->write(ping);
}

void Session::takePingAnswer()
{
    m_pinged = false;
    m_announcedWait = {};
    watchSilence();
    if (!std::exchange(m_serverIsPaused, true))
        emit stateChanged();
}

void Session::noticeSilence()
{
    if (m_waking != Waking::Spoken && m_parser.isForcedAndMute()) {
        m_parser.wakeSilently();
        deliver(ReplyParser::Released());
    } else if (m_waking == Waking::OnTrial) {
        // A reply's OK was taken for the wait's, so the replies since are out of step.
        m_waking = Waking::Silent;
        drop(tr("The server sent no OK at the end of a forced wait"));
    } else if (m_state == LinkState::Ready) {
        m_watchdog->start(silenceBeforeDropping);
        setState(LinkState::Silent);
    } else {
        if (m_greeting != Greeting::Connecting && m_greeting != Greeting::Done)
            m_greetingPatience = std::min(2 * m_greetingPatience, longestGreetingPatience);
        drop(tr("The server does not answer"));
    }
}

void Session::setState(LinkState state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

} // namespace beetledeck::net
