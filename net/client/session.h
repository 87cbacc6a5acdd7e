#pragma once

#include "net/clock.h"
#include "net/wire/line_reader.h"
#include "net/wire/reply_parser.h"

#include <QObject>

class QTcpSocket;

namespace beetledeck::net {

struct Endpoint {
    QString host;
    quint16 port = 0;
    QString login;
    QString password;
};

enum class LinkState {
    Closed,     ///< not opened yet
    Connecting, ///< or logging in
    Ready,
    Silent,   ///< connected, but an answer is overdue
    Retrying, ///< lost; another attempt is due
    Rejected, ///< wrong login or password; no more attempts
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
    /// Sends now what would otherwise leave from the event loop.
    void flush();
    /// Gives up this connection and makes another.
    void drop(const QString& reason);
    /// While patient, silence is expected: the server is known to be paused.
    void setPatient(bool patient);

    LinkState state() const { return m_state; }
    bool usable() const { return m_state == LinkState::Ready || m_state == LinkState::Silent; }

signals:
    void stateChanged();
    void ready();
    void lost(const QString& reason);
    void answered(const beetledeck::net::Reply& reply);
    void parked(std::optional<double> seconds);
    void released();

private:
    enum class Greeting { Login, Password, Verdict, Done };

    void connectNow();
    void discardSocket();
    void read();
    void greet(const std::string& line);
    void deliver(const ReplyParser::Event& event);
    void watchSilence();
    void noticeSilence();
    void setState(LinkState state);

    Endpoint m_endpoint;
    QTcpSocket* m_socket = nullptr;
    LineReader m_reader{longestReplyLine};
    ReplyParser m_parser;
    LinkState m_state = LinkState::Closed;
    Greeting m_greeting = Greeting::Login;
    Seconds m_backOff;
    Seconds m_announcedWait{0};
    bool m_patient = false;
    std::unique_ptr<Alarm> m_retry;
    std::unique_ptr<Alarm> m_watchdog;
};

} // namespace beetledeck::net
