#pragma once

#include "client/model/config.h"
#include "client/model/status.h"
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
    /// True once for each time that the server has turned out to have another world.
    bool takeChangeOfWorld() { return std::exchange(m_worldChangeIsUnreported, false); }

    void beginTurn(int elapsed);
    /// The link was lost. The next replies are also checked for signs that the server has another world.
    void invalidate();
    void setMode(Mode mode);
    /// Applies and journals the exchange. It also blanks out passwords in it, and sets the reply of a refused
    /// directive.
    void record(Exchange& exchange);
    /// For what a bot leaves behind, which changes no state.
    Recorder& recorder() { return m_recorder; }
    void write(int callsUsed, bool pilotStandsIn = false);
    /// Replaces a player whose pilot is stuck by a new one, with a copy of the state.
    void replacePlayer();
    /// The queries that the next turn will begin with, as far as can be told now.
    Orders nextTurnsQueries(int calls);

private:
    using Progress = std::pair<double, int>; ///< score and turn

    std::unique_ptr<Player> makePlayer() const;
    std::optional<JournalEntry> resume();
    void saveLearning();
    void restoreLearning();
    void leaveWorld();
    void reuseJournalThatFits(const std::vector<Exchange>& queries);
    /// The score and turn that the journal reached; zero if the replies contradict it.
    Progress progressIfFits(const QString& journal, const std::vector<Exchange>& queries) const;

    const ClientConfig& m_config;
    Executor m_executor;
    std::function<void(const Alert&)> m_alert;
    Dispatcher m_dispatcher;
    Recorder m_recorder;
    std::optional<JournalEntry> m_resumedAt;
    std::unique_ptr<Player> m_nextTurnPlayer; ///< holds the copy of the state that is moved on a turn
    /// The first replies from a world of which we know little. They are kept to search the retired journals for that
    /// world.
    std::optional<std::vector<Exchange>> m_firstQueries;
    QByteArray m_learning; ///< the pilot's, as it was last saved
    int m_turnsUnsaved = 0;
    bool m_mayReuseRetired;
    bool m_leftWorld = false;
    bool m_worldChangeIsUnreported = false;
    bool m_verifying = false;
    bool m_learnedSinceOutage = false;
};

/// It uses the calendar's time, because the client's own clock starts anew with each process.
int turnsSince(const JournalEntry& entry, net::Seconds turnLength);

} // namespace beetledeck
