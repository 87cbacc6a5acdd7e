#pragma once

#include "client/alerts/alert_monitor.h"
#include "storage/journal/entry.h"

#include <QObject>

namespace beetledeck {

class BotGateway;

/// Our team at one server. A GameClient plays one of the three tasks, and a PassthroughClient relays another game.
class Client : public QObject {
    Q_OBJECT

public:
    virtual void start() = 0;
    /// Listens for bots, as External mode does by itself. Throws BadInput.
    virtual void openRelay() = 0;
    virtual void setBotChoices(const BotChoices& choices) = 0;
    /// Starts the bot's command anew, or stops it.
    virtual void runBot(bool runs) = 0;
    /// Writes a line to the launched bot's standard input. Without a line, it closes that input.
    virtual void typeToBot(const std::optional<QString>& line) = 0;
    void setContestEnd(std::optional<net::Time> end) { m_config.contestEnd = end; }

    /// Takes the orders and directives from one gesture of the operator. This function and the next three do
    /// nothing in a PassthroughClient, which does not know the game's rules.
    virtual void order(const std::vector<Command>& /*commands*/) {}
    virtual void setMode(Mode /*mode*/) {}
    virtual void setSettings(const Settings& /*settings*/) {}
    /// For practice, where we know what the server does: its turns last this long, or it is paused.
    virtual void setPace(net::Seconds /*turnLength*/, bool /*paused*/) {}

    /// For practice, where we know the rivals' scores: journals them by their tags, for a replay's chart.
    virtual void noteRivals(const std::map<QString, double>& /*scores*/) {}

    /// Writes what the journal lacks, and returns the number of entries that could not be written.
    virtual int flushJournal() = 0;

    bool isPastTheEnd() const { return m_alerts.isPastTheEnd().value_or(false); }
    virtual ClientStatus status() const = 0;
    virtual std::shared_ptr<const Snapshot> snapshot() const = 0;

signals:
    void changed();
    /// Logged in, for the first time or after an outage.
    void linked();
    /// With passwords concealed.
    void exchanged(const beetledeck::Exchange& exchange);
    void answeredLocally(const beetledeck::LocalExchange& exchange);
    void botSaid(const beetledeck::BotLine& line);
    /// The launched bot has stopped at this prompt, or with an empty one has gone on.
    void botPrompted(const QString& prompt);
    void plotted(const beetledeck::ChartPoint& point);
    void turnEnded(const beetledeck::Sample& sample);
    void alerted(const beetledeck::Alert& alert);
    /// The set number of turns has been played.
    void finished();

protected:
    Client(ClientConfig config, net::Clock& clock);
    void forwardSignalsOf(const BotGateway& bots);

    ClientConfig m_config;
    net::Clock& m_clock;
    AlertMonitor m_alerts;
};

/// Throws BadInput if another process has the journal.
std::unique_ptr<Client> makeClient(const ClientConfig& config, net::Clock& clock);

} // namespace beetledeck
