#pragma once

#include "client/bots/bot_gateway.h"
#include "client/client.h"
#include "client/model/order_log.h"
#include "client/turn/turn_scheduler.h"

namespace beetledeck {

/// The client for one of the three tasks. It takes in orders and replies, and joins the parts: the supervisor keeps the
/// link, the policy says who drives, the scheduler what is sent when, and the state learns from the replies.
class GameClient : public Client {
    Q_OBJECT

public:
    /// Throws BadInput if another process has the journal.
    GameClient(ClientConfig config, net::Clock& clock);
    ~GameClient() override;

    void start() override;
    void openRelay() override { listen(); }
    void setBotChoices(const BotChoices& choices) override;
    void runBot(bool runs) override { m_bots.runBot(runs); }
    void typeToBot(const std::optional<QString>& line) override { m_bots.type(line); }
    void order(const std::vector<Command>& commands) override;
    void setMode(Mode mode) override;
    void setSettings(const Settings& settings) override { m_state.dispatcher().settings() = settings; }
    void setPace(net::Seconds turnLength, bool paused) override;
    void noteRivals(const std::map<QString, double>& scores) override;
    int flushJournal() override;
    ClientStatus status() const override;
    std::shared_ptr<const Snapshot> snapshot() const override { return m_state.dispatcher().player().snapshot(); }

private:
    const GameState& state() const { return m_state.state(); }
    Mode mode() const { return m_state.dispatcher().mode(); }

    void connectLink();
    void connectScheduler();
    void checkArchives();
    void runJob(std::function<void()> job);

    quint16 listen();
    /// Opens the relay and runs the bot in External, and stops the bot in the other modes.
    void followModeWithBot();
    void reportDriver();
    /// A turn that waits for the bot has no deadline, just as a paused one has none.
    bool turnHasNoDeadline() const { return m_paused || m_drivers.worldWaitsForBot(); }
    void applyPace();

    void takeOrder(const Command& command, int ticket);
    void onAnswered(const Call& call, const Reply& reply);
    void onParked(std::optional<double> seconds);
    void onLost();
    void beginTurn(int elapsed, bool exact);
    void record(Exchange exchange, int ticket);
    /// The server has gone over to another world, as it does after a warm-up.
    void forgetOldWorld();
    void writeJournal();

    QThreadPool m_workers;
    JournalledState m_state;
    OrderLog m_orders;
    DriverPolicy m_drivers;
    BotGateway m_bots;
    LinkSupervisor m_link;
    TurnScheduler m_scheduler;
    bool m_paused = false;
    bool m_hasPlayedATurn = false;
};

} // namespace beetledeck
