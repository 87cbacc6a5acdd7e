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
    Connecting, ///< connecting or logging in
    Ready,
    Silent,   ///< connected, but an answer is overdue
    Retrying, ///< lost; another attempt is due
    Rejected, ///< a login that has never worked was refused; no more attempts
};

/// One connection to a server. It logs in, pipelines commands, and reconnects when the link is lost.
class ReconnectingConnection : public QObject {
    Q_OBJECT

public:
    ReconnectingConnection(Endpoint endpoint, Clock& clock);
    ~ReconnectingConnection() override;

    void open();
    /// Call it only while usable(). Replies come in the order of the commands. If the link is lost, the commands that
    /// are still open get no reply.
    void send(const Command& command);
    /// Sends now what would otherwise leave from the event loop. It emits nothing: a failure is reported later.
    void flush();
    /// Gives up this connection and makes another.
    void drop(const QString& reason);
    /// While this is set, silence is not taken for a lost link. It is for a server that is known to be paused.
    void setExpectsSilence(bool expects);
    /// Sets how long a wait is assumed to last if the server does not say.
    void setExpectedTurnLength(Seconds length) { m_turnLength = length; }

    LinkState state() const { return m_state; }
    bool usable() const { return m_state == LinkState::Ready || m_state == LinkState::Silent; }
    /// The server holds the connection until the turn ends.
    bool isWaiting() const { return usable() && m_parser.isWaiting(); }
    /// The turn's end is overdue, but the server has answered a ping.
    bool serverIsPaused() const { return usable() && m_serverIsPaused; }
    /// The server's IP address and port. Call it only while usable().
    QString serverAddress() const;
    /// The last attempt ended with a refusal of the login.
    bool wasRefused() const { return m_refused; }
    /// The server accepted the last connection and closed it before greeting, as it does outside contest hours.
    bool wasClosedBeforeGreeting() const { return m_closedBeforeGreeting; }
    /// The shortest of the last few round trips, each measured from a line sent with no reply outstanding to the first
    /// byte received.
    Seconds roundTrip() const;

signals:
    void stateChanged();
    void ready();
    void lost(const QString& reason);
    void answered(const beetledeck::net::Reply& reply);
    void waitBegan(std::optional<double> seconds);
    void waitEnded();

private:
    enum class Greeting { Connecting, Login, Password, Result, Done };
    /// Whether the server sends OK at the end of a forced wait. That OK looks like a reply's, so we learn it only by
    /// counting the OKs during the first forced wait.
    enum class WakeOk { Unknown, Testing, Sent, Omitted };

    void connectNow();
    void adoptSocket(QTcpSocket* socket);
    void discardSocket();
    void read();
    void readGreeting(const std::string& line);
    void onLoginRefused();
    void write(const QByteArray& line, bool measuresRoundTrip);
    void deliver(const ReplyParser::Event& event);
    void restartWatchdog();
    void onWatchdogTimeout();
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
    WakeOk m_wakeOk = WakeOk::Unknown;
    Seconds m_backOff;
    Seconds m_announcedWait{0};
    Seconds m_turnLength{20}; ///< the default is longer than any contest turn
    Seconds m_greetingTimeout;
    std::optional<Time> m_askedAt;
    std::deque<Seconds> m_roundTrips;
    bool m_expectsSilence = false;
    bool m_pinged = false;
    bool m_serverIsPaused = false;
    bool m_hasLoggedIn = false;
    bool m_refused = false;
    bool m_closedBeforeGreeting = false;
    std::unique_ptr<Alarm> m_retry;
    std::unique_ptr<Alarm> m_watchdog;
    std::unique_ptr<Alarm> m_pingAlarm;
};

} // namespace beetledeck::net
