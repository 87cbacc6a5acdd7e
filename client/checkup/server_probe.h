#pragma once

#include "client/model/config.h"

#include <deque>
#include <functional>

namespace beetledeck {

/// One line of the contest-day checklist.
struct Finding {
    enum class Level {
        Good,
        Note,
        Fault ///< it would cost points
    };

    Level level = Level::Good;
    QString subject; ///< a server's name, or a word
    QString text;
};

using FindingSink = std::function<void(const Finding&)>;

/// Tries one server as a client would, but sends only queries and WAIT.
class ServerProbe : public QObject {
    Q_OBJECT

public:
    ServerProbe(ClientConfig config, net::Clock& clock, FindingSink report);

    void start();

signals:
    void finished();

private:
    void onLost(const QString& reason);
    void onAnswered(const Reply& reply);
    void onParked(std::optional<double> seconds);
    void onReleased();
    void query();
    void send(const Command& command);
    void judgeTiming(net::Seconds turnLength);
    void judgeRound();
    void tell(Finding::Level level, const QString& text) const;
    void fail(const QString& text);
    void finish();

    ClientConfig m_config;
    net::Clock& m_clock;
    FindingSink m_report;
    std::unique_ptr<Player> m_player;
    net::ReconnectingConnection* m_connection; ///< until it is finished
    std::unique_ptr<net::Alarm> m_patience;
    std::deque<Command> m_asked;
    std::optional<net::Time> m_turnBegan;
};

} // namespace beetledeck
