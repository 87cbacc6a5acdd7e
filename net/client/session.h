#pragma once

#include "base/endpoint.h"
#include "net/clock.h"
#include "net/wire/line_reader.h"
#include "net/wire/reply_parser.h"

#include <QObject>

class QTcpSocket;

namespace beetledeck::net {

class Dialer;

enum class LinkState {
    Closed,     ///< not opened yet
    Connecting, ///< or logging in
    Ready,
    Silent,   ///< connected, but an answer is overdue
    Retrying, ///< lost; another attempt is due
    Rejected, ///< a login that has never worked was refused; no more attempts
};

/// One client connection: logs in, pipelines commands and comes back by itself when the link is lost.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Endpoint endpoint, Clock& clock);
    ~Session() override;

    void open();
    /// Only while usable(). Replies come in the order of the commands; a lost link forgets the open ones.
    void send(const Command& command);
    /// Sends now what would otherwise leave from the event loop. It emits nothing: a failure is reported later.
    void flush();
    /// Gives up this connection and makes another.
    void drop(const QString& reason);
    /// While patient, silence is expected: the server is known to be paused.
    void setPatient(bool patient);
    /// How long a forced wait that names no time is taken to last.
    void expectTurnsOf(Seconds length) { m_turnLength = length; }

    LinkState state() const { return m_state; }
    bool usable() const { return m_state == LinkState::Ready || m_state == LinkState::Silent; }
    /// The server holds the connection until the turn ends.
    bool parkedNow() const { return usable() && m_parser.isHeld(); }
    /// The turn's end is overdue, but the server has answered a ping.
    bool serverIsPaused() const { return usable() && m_serverIsPaused; }
    /// Only while usable(): the server's IP address and port.
    QString serverAddress() const;
    /// The last attempt ended with a refusal of the login.
    bool wasRefused() const { return m_refused; }
    /// The last attempt was accepted and closed without a word, as servers do outside the contest's hours.
    bool wasTurnedAway() const { return m_turnedAway; }
    /// The shortest of the last few times from a line sent on a quiet link to the first byte back.
    Seconds roundTrip() const;

signals:
    void stateChanged();
    void ready();
    void lost(const QString& reason);
    void answered(const beetledeck::net::Reply& reply);
    void parked(std::optional<double> seconds);
    void released();

private:
    enum class Greeting { Connecting, Login, Password, Verdict, Done };
    /// Whether the server ends a forced wait with OK. That OK looks like a reply's, so it shows only in the count.
    enum class Waking { Unknown, OnTrial, Spoken, Silent };

    void connectNow();
    void adoptSocket(QTcpSocket* socket);
    void discardSocket();
    void read();
    void greet(const std::string& line);
    void refuse();
    void write(const QByteArray& line, bool onQuietLink);
    void deliver(const ReplyParser::Event& event);
    void watchSilence();
    void noticeSilence();
    void sendPing();
    void takePingAnswer();
    void setState(LinkState state);

    Endpoint m_endpoint;
    Clock& m_clock;
    Dialer* m_dialer;
    QTcpSocket* m_socket = nullptr;
    LineReader m_reader{longestReplyLine};
    ReplyParser m_parser;
    LinkState m_state = LinkState::Closed;
    Greeting m_greeting = Greeting::Connecting;
    Waking m_waking = Waking::Unknown;
    Seconds m_backOff;
    Seconds m_announcedWait{0};
    Seconds m_turnLength{20}; ///< until told: longer than any contest turn
    Seconds m_greetingPatience;
    std::optional<Time> m_askedAt;
    std::deque<Seconds> m_roundTrips;
    bool m_patient = false;
    bool m_pinged = false;
    bool m_serverIsPaused = false;
    bool m_admittedOnce = false;
    bool m_refused = false;
    bool m_turnedAway = false;
    std::unique_ptr<Alarm> m_retry;
    std::unique_ptr<Alarm> m_watchdog;
    std::unique_ptr<Alarm> m_pingAlarm;
};

} // namespace beetledeck::net
