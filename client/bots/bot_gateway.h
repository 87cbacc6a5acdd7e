#pragma once

#include "client/alerts/alert_monitor.h"
#include "client/bots/bot_supervisor.h"
#include "storage/journal/recorder.h"

namespace beetledeck {

/// Launches a client's bot, and journals what bots leave behind: their drawings, and the lines that made no exchange.
class BotGateway : public QObject {
    Q_OBJECT

public:
    /// Opens the port that bots connect to, unless it is open, and returns it. Throws BadInput.
    using Listen = std::function<quint16()>;

    /// The config, the journal and the alerts must outlive it. `turn` tells the client's.
    BotGateway(const ClientConfig& config, Recorder& journal, AlertMonitor& alerts, Listen listen,
               const std::function<int()>& turn, net::Clock& clock);

    /// Opens the port and starts the config's command, if it has one. A failure raises an alert.
    void open();
    /// Starts that command anew, or stops it. A failure raises an alert.
    void runBot(bool runs);
    BotSupervisor& supervisor() { return m_supervisor; }
    /// Journals a line that was answered without an exchange.
    void log(const QString& line, const QString& answer);
    /// Fills in what is known of the launched bot.
    void describe(ClientStatus& status) const;

signals:
    void answeredLocally(const beetledeck::LocalExchange& exchange);
    void said(const beetledeck::BotLine& line);
    void plotted(const beetledeck::ChartPoint& point);
    void changed();

private:
    void alertOnFailure(const std::function<void()>& act);
    void record(const QString& line, const Drawing& drawing);

    const ClientConfig& m_config;
    Recorder& m_journal;
    AlertMonitor& m_alerts;
    Listen m_listen;
    std::function<int()> m_turn;
    BotSupervisor m_supervisor;
    int m_loggedTurn = 0;
    int m_linesInTurn = 0;
};

} // namespace beetledeck
