#pragma once

#include "engine/bots/bot_door.h"
#include "engine/seat/link_pair.h"
#include "engine/seat/login_claim.h"
#include "engine/seat/lookout.h"
#include "engine/seat/memory.h"
#include "engine/seat/pilot_thread.h"
#include "engine/seat/sleep_watch.h"
#include "engine/seat/ticket_book.h"
#include "engine/seat/turn_cycle.h"

namespace beetledeck {

/// Our place at one server. It joins the parts: the cycle says what there is time for, the queue and the dispatcher
/// what to send, the links carry it, and the memory learns from the replies.
class Seat : public QObject {
    Q_OBJECT

public:
    /// Throws BadInput if another process has the journal.
    Seat(SeatConfig config, net::Clock& clock);
    ~Seat() override;

    void start();
    /// Orders and directives of the operator's, from one gesture.
    void order(const std::vector<Command>& commands);
    void setMode(Mode mode);
    void acceptProposals();
    void setSettings(const Settings& settings);
    void setContestEnd(std::optional<net::Time> end) { m_config.contestEnd = end; }
    /// For practice, where we know what the server does: its turns last this long, or it is paused.
    void setPace(net::Seconds turnLength, bool paused);
    /// Listens for bots, as External mode does by itself. Throws BadInput.
    void openRelay() { m_door.open(); }
    void setBotChoices(const BotChoices& choices);
    /// Starts the bot's command anew, or stops it.
    void runBot(bool runs);

    /// Writes what the journal lacks, and returns the number of entries that could not be written.
    int finishJournal();

    bool isPastTheEnd() const { return m_lookout.isPastTheEnd().value_or(false); }
    SeatStatus status() const;
    std::shared_ptr<const Snapshot> snapshot() const { return m_memory.dispatcher().player().snapshot(); }

signals:
    void changed();
    /// Logged in, for the first time or after an outage.
    void linked();
    /// With passwords concealed.
    void exchanged(const beetledeck::Exchange& exchange);
    void setAside(const beetledeck::Aside& aside);
    void botSaid(const beetledeck::BotLine& line);
    void plotted(const beetledeck::ChartPoint& point);
    void turnEnded(const beetledeck::Sample& sample);
    void alerted(const beetledeck::Alert& alert);
    /// The set number of turns has been played.
    void finished();

private:
    using Lane = LinkPair::Lane;

    const GameState& state() const { return m_memory.state(); }
    Dispatcher& dispatcher() { return m_memory.dispatcher(); }
    Mode mode() const { return m_memory.dispatcher().mode(); }
    const net::CallBudget& budget() const { return m_links.budget(); }
    Driver driver() const;
    bool hasPlayedAllTurns() const { return m_config.turns && m_turnsPlayed >= *m_config.turns; }
    std::optional<int> turnsLeft() const;
    /// This turn included. Empty once the count is past: a contest may outlive its announced end.
    std::optional<int> contestTurnsLeft() const;

    void takeOrder(const Command& command, int ticket);
    void takeBotCall(const Command& command, Relay::Answer answer);
    Relay::Upstream upstream();
    void connectDoor();
    /// Opens the relay and runs the bot in External, and stops it in the other modes.
    void followModeWithBot();
    bool holdsWorld() const { return m_config.bot.holdsWorld && mode() == Mode::External; }
    void watchDriver();
    bool wantsOpinion() const;
    bool botIsThinking() const;
    void applyPace();
    void runJob(std::function<void()> job);

    void connectLinks();
    void join();
    void onLost(const QString& reason);
    void onAnswered(const Call& call, const Reply& reply);
    void onParked(std::optional<double> seconds);
    void onReleased();
    void beginTurn(int elapsed, bool exact);
    void watchForSleep();
    void record(Exchange exchange, int ticket);
    void writeJournal();

    void reopenTurn();
    /// Sends whatever the phase allows.
    void advance();
    void act();
    void actBesideWait();
    void sendQueuedCalls(Lane lane);
    bool sendNextBatch(Lane lane);
    Orders runPilot(std::function<Orders()> plan);
    void endTurn();
    void sendWait();
    void lookAhead();

    SeatConfig m_config;
    net::Clock& m_clock;
    Lookout m_lookout;
    QThreadPool m_workers;
    SeatMemory m_memory;
    PilotThread m_pilotThread;
    TicketBook m_tickets;
    CallQueue m_queue;
    TurnCycle m_cycle;
    SleepWatch m_sleepWatch;
    std::unique_ptr<net::Alarm> m_alarm;
    BotDoor m_door;
    LinkPair m_links;
    LoginClaim m_loginClaim;
    int m_turnsPlayed = 0;
    std::optional<int> m_reportedTurnsLeft;
    bool m_paused = false;
    bool m_hasOpinion = false; ///< in this turn
};

} // namespace beetledeck
