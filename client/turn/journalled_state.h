#pragma once

#include "client/model/config.h"
#include "storage/journal/recorder.h"

namespace beetledeck {

/// A client's player with its journal. Every change to the state goes through here, so the two cannot drift apart.
class JournalledState {
public:
    /// Resumes from the journal. Throws BadInput if another process has it.
    JournalledState(const ClientConfig& config, Executor executor, std::function<void(const Alert&)> alert);

    Dispatcher& dispatcher() { return m_dispatcher; }
    const Dispatcher& dispatcher() const { return m_dispatcher; }
    const GameState& state() const { return m_dispatcher.player().state(); }
    /// The journal's last entry, if the state came from one. It is given only once.
    std::optional<JournalEntry> takeResumedEntry() { return std::exchange(m_resumedAt, std::nullopt); }

    void beginTurn(int elapsed);
    /// Also watches the next replies for signs of another world.
    void invalidate();
    void setMode(Mode mode);
    /// Applies the exchange. Afterwards it is fit to show: passwords concealed, a directive's refusal in its reply.
    void record(Exchange& exchange);
    /// For what a bot leaves behind, which changes no state.
    Recorder& recorder() { return m_recorder; }
    void write(int callsUsed, bool pilotStandsIn = false);
    /// Leaves the player to a pilot that is stuck in it, and goes on with a copy of its state.
    void replacePlayer();
    /// The looks that the next turn will begin with, as far as can be told now.
    Orders nextTurnsQueries(int calls);

private:
    using Progress = std::pair<double, int>; ///< score and turn

    std::unique_ptr<Player> makePlayer() const;
    std::optional<JournalEntry> resume();
    void saveLearning();
    void restoreLearning();
    void leaveWorld();
    void reviveJournalThatFits(const std::vector<Exchange>& looks);
    /// Zero if the looks contradict it.
    Progress progressIfFits(const QString& journal, const std::vector<Exchange>& looks) const;

    const ClientConfig& m_config;
    Executor m_executor;
    std::function<void(const Alert&)> m_alert;
    Dispatcher m_dispatcher;
    Recorder m_recorder;
    std::optional<JournalEntry> m_resumedAt;
    std::unique_ptr<Player> m_nextTurnPlayer; ///< holds the copy of the state that is moved on a turn
    /// The first looks at a world of which we know little, while a retired journal of it may yet be found.
    std::optional<std::vector<Exchange>> m_firstQueries;
    QByteArray m_learning; ///< the pilot's, as it was last saved
    int m_turnsUnsaved = 0;
    bool m_mayRevive;
    bool m_leftWorld = false;
    bool m_verifying = false;
    bool m_learnedSinceOutage = false;
};

/// By the calendar: the client's own clock starts anew with each process.
int turnsSince(const JournalEntry& entry, net::Seconds turnLength);

} // namespace beetledeck
