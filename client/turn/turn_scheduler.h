#pragma once

#include "client/link/link_supervisor.h"
#include "client/turn/driver_policy.h"
#include "client/turn/pilot_supervisor.h"
#include "client/turn/remaining_turns.h"
#include "client/turn/turn_cycle.h"

namespace beetledeck {

/// Decides what a client sends, and when: the queued calls, the dispatcher's batches, and at last WAIT.
class TurnScheduler : public QObject {
    Q_OBJECT

public:
    /// All that it is given must outlive it.
    TurnScheduler(const ClientConfig& config, JournalledState& state, LinkSupervisor& supervisor, DriverPolicy& drivers,
                  AlertMonitor& alerts, net::Clock& clock);

    const TurnCycle& cycle() const { return m_cycle; }
    CallQueue& queue() { return m_queue; }
    /// It waits for the next turn, with nothing left to send.
    bool isIdle() const;
    net::Seconds timeLeft() const;
    std::optional<int> turnsLeft() const { return m_remaining.count(m_state.state().turn(), m_cycle.clock()); }
    bool outlastsAnnouncedEnd(bool hasJustReported) const
    {
        return m_remaining.outlastsEndTime(m_cycle.clock(), hasJustReported);
    }
    int callsLeftForBot() const { return budget().leftForPilot() - m_queue.count(Origin::Bot); }

    /// The link is up.
    void join();
    void lose() { m_cycle.lose(); }
    /// The server holds us until the turn ends, which it may say is in that many seconds.
    void park(std::optional<double> seconds);
    /// Reacts to a reply: the server may have refused WAIT, or begun a forced wait.
    void follow(const Command& command, const Reply& reply);
    void reportTurnsLeft(const Reply& reply);
    /// A paused turn has no deadline.
    void setPace(net::Seconds turnLength, bool paused);

    /// Sends whatever the phase of the turn allows.
    void advance();
    /// The same, and if WAIT has gone already, it sends over the second connection.
    void reopen();

signals:
    void changed();
    /// The state must now be moved on by that many turns. `exact` if the server has just said that a turn began.
    void turnBegan(int elapsed, bool exact);
    /// All that was to be sent over the second connection has been answered.
    void caughtUp();
    /// That order of the operator's waits for the next turn's calls.
    void orderPostponed(int ticket);
    /// A bot's command was refused, because it would undo an order of the operator's.
    void botOverruled(const beetledeck::Command& command, const beetledeck::Reply& refusal);
    /// The set number of turns has been played.
    void finished();

private:
    using Lane = LinkPair::Lane;
    /// What keeps the turn open.
    enum class Awaited {
        Nothing,
        Replies, ///< they are due at once, and their arrival advances the turn
        Bot,     ///< until the bots' deadline
        Work,    ///< slow replies or the pilot's background work, until the turn's deadline
    };

    const net::CallBudget& budget() const { return m_links.budget(); }
    bool wantsSecondOpinion() const;
    bool isAwaitingReplies() const;

    void release();
    void beginTurn(int elapsed, bool exact);
    void expectTurnEnd();
    void act();
    /// False if the turn cannot go on yet.
    bool takeSecondOpinion();
    Awaited whatIsAwaited(bool hasJustSent, bool botThinks) const;
    void actBesideWait();
    void sendQueuedCalls(Lane lane);
    bool sendNextBatch(Lane lane);
    void endTurn();
    void sendWait();
    void sendNextTurnsQueries();

    const ClientConfig& m_config;
    JournalledState& m_state;
    LinkSupervisor& m_supervisor;
    LinkPair& m_links;
    DriverPolicy& m_drivers;
    AlertMonitor& m_alerts;
    net::Clock& m_clock;
    PilotSupervisor m_pilot;
    RemainingTurns m_remaining;
    CallQueue m_queue;
    TurnCycle m_cycle;
    std::unique_ptr<net::Alarm> m_alarm;
};

} // namespace beetledeck
