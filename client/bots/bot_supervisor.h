#pragma once

#include "client/bots/bot_runner.h"
#include "client/model/config.h"

#include <set>

namespace beetledeck {

/// A client's launched bot: whether it should run, and what its output comes to in each turn.
class BotSupervisor : public QObject {
    Q_OBJECT

public:
    /// The config must outlive it. `turn` tells the client's.
    BotSupervisor(const ClientConfig& config, std::function<int()> turn, net::Clock& clock);

    /// Starts the config's command anew, pointed at the relay. A command that is unfit is reported in the output.
    void start(quint16 relayPort);
    void stop() { m_runner.stop(); }
    /// Takes in a change of the config.
    void review() { m_runner.setWatching(m_config.bot.watchesFile); }
    /// It runs, or will again.
    bool isStarted() const { return m_runner.isStarted(); }
    bool isRunning() const { return m_runner.isRunning(); }
    void drain() { m_runner.drain(); }
    std::vector<Drawing> drawings() const { return m_drawings.shownIn(m_turn()); }

signals:
    /// Everything here is without the password, and within the limits.
    void said(const beetledeck::BotLine& line);
    void drawn(const QString& line, const beetledeck::Drawing& drawing);
    void crashed(const QString& how);

private:
    /// What has come in one turn.
    struct Tally {
        int turn = -1;
        int lines = 0;
        int drawings = 0;
        std::set<QString> complaints;
    };

    void hear(BotLine::Source source, const QString& text);
    void draw(const QString& line, const Drawing& drawing);
    void complain(const QString& text);

    const ClientConfig& m_config;
    std::function<int()> m_turn;
    BotRunner m_runner;
    RecentDrawings m_drawings;
    Tally m_tally;
    std::set<QString> m_charts;
};

} // namespace beetledeck
