#pragma once

#include "client/alerts/alert_monitor.h"
#include "client/bots/bot_runner.h"
#include "storage/journal/bot_recorder.h"

namespace beetledeck {

/// Launches a client's bot, and turns its output into log lines and drawings, up to a limit in each turn and without
/// the password. It journals what bots leave behind: their output, and the lines that made no exchange.
class BotGateway : public QObject {
    Q_OBJECT

public:
    /// Opens the port that bots connect to, unless it is open, and returns it. Throws BadInput.
    using Listen = std::function<quint16()>;

    /// The config, the journal and the alerts must outlive it. `turn` tells the client's.
    BotGateway(const ClientConfig& config, Recorder& journal, AlertMonitor& alerts, Listen listen,
               std::function<int()> turn, net::Clock& clock);

    /// Opens the port and starts the config's command, if it has one. A failure raises an alert.
    void open();
    /// Starts that command anew, or stops it. A failure raises an alert.
    void runBot(bool runs);
    /// Call it whenever the config has changed.
    void applyConfig() { m_runner.setWatching(m_config.bot.watchesFile); }
    /// Starts the bot anew, if it has been started.
    void restart();
    /// See BotRunner for these two.
    QString prompt() const { return withoutPassword(m_runner.prompt(), m_config.endpoint.password); }
    void type(const std::optional<QString>& line) { m_runner.type(line); }
    /// Reads now what the bot has printed so far.
    void drain() { m_runner.drain(); }
    /// Journals a line that was answered without an exchange.
    void log(const QString& line, const QString& answer);
    /// Fills in what is known of the launched bot.
    void describe(ClientStatus& status) const;

signals:
    void answeredLocally(const beetledeck::LocalExchange& exchange);
    void said(const beetledeck::BotLine& line);
    void plotted(const beetledeck::ChartPoint& point);
    void prompted(const QString& prompt);
    void crashed();
    void changed();

private:
    void alertOnFailure(const std::function<void()>& act);
    /// Starts or restarts the config's command, with the relay's address. An invalid command is reported as a log line.
    void start(quint16 relayPort);
    void handleLine(BotLine::Source source, const QString& text);
    void show(int turn, const Drawing& drawing);

    const ClientConfig& m_config;
    Recorder& m_journal;
    AlertMonitor& m_alerts;
    Listen m_listen;
    std::function<int()> m_turn;
    BotRunner m_runner;
    RecentDrawings m_drawings;
    BotRecorder m_output;
    int m_loggedTurn = 0;
    int m_linesInTurn = 0;
};

} // namespace beetledeck
