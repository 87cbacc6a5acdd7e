#pragma once

#include "client/bots/bot_runner.h"
#include "client/model/config.h"

#include <set>

namespace beetledeck {

/// Starts a client's bot, and turns its output into log lines and drawings, up to a limit in each turn.
class BotSupervisor : public QObject {
    Q_OBJECT

public:
    /// The config must outlive it. `turn` returns the client's current turn.
    BotSupervisor(const ClientConfig& config, std::function<int()> turn, net::Clock& clock);

    /// Starts or restarts the config's command, with the relay's address. An invalid command is reported as a log line.
    void start(quint16 relayPort);
    void stop() { m_runner.stop(); }
    /// Call it whenever the config has changed.
    void applyConfig() { m_runner.setWatching(m_config.bot.watchesFile); }
    /// True between start() and stop(), even while no process is running.
    bool isStarted() const { return m_runner.isStarted(); }
    bool isRunning() const { return m_runner.isRunning(); }
    void drain() { m_runner.drain(); }
    std::vector<Drawing> drawings() const { return m_drawings.shownIn(m_turn()); }

signals:
    /// The password is removed from the bot's lines and drawings, and those past the turn's limit are dropped.
    void lineLogged(const beetledeck::BotLine& line);
    void drawingAdded(const QString& line, const beetledeck::Drawing& drawing);
    void crashed(const QString& how);

private:
    /// How much output the bot has produced in one turn.
    struct TurnCounts {
        int turn = -1;
        int lines = 0;
        int drawings = 0;
        std::set<QString> warnings;
    };

    void handleLine(BotLine::Source source, const QString& text);
    void draw(const QString& line, const Drawing& drawing);
    void warn(const QString& text);

    const ClientConfig& m_config;
    std::function<int()> m_turn;
    BotRunner m_runner;
    RecentDrawings m_drawings;
    TurnCounts m_counts;
    std::set<QString> m_charts;
};

} // namespace beetledeck
