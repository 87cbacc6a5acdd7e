#pragma once

#include "base/thread_bound.h"
#include "host/contest/broadcast.h"
#include "host/contest/results.h"
#include "host/contest/saved_contest.h"
#include "platform/sleep_inhibitor.h"
#include "storage/journal/lock.h"

#include <deque>

namespace beetledeck {

/// Runs a contest's servers, each on a thread of its own, for the command line or the window.
class ContestHost : public Broadcaster {
    Q_OBJECT

public:
    enum class Frontend {
        Terminal, ///< starts by the schedule, and keeps no maps
        Window,   ///< waits for start(), unless the schedule has a start or the contest has begun
    };
    /// One server as of now, without the audience's lag.
    struct Report {
        quint16 port = 0;
        int turn = 0;
        std::vector<double> scores;
        std::vector<TeamActivity> activity;
        bool ended = false;
        bool failsToSave = false;
    };

    /// Goes on with the saved contest, if there is one. Throws BadInput.
    ContestHost(Contest contest, const Tasks& tasks, net::Clock& clock, Frontend frontend);

    const Contest& contest() const { return m_contest; }
    const net::Clock& clock() const { return m_clock; }
    /// What to say at the start: where it is saved and how far it had come, or that nothing is saved.
    const QStringList& notes() const { return m_notes; }
    const Report& report(int server) const { return m_servers[server].report; }
    /// By team; the empty name stands for the logins that no team has.
    const std::map<QString, int>& failedLogins() const { return m_failedLogins; }
    bool isOver() const { return m_broadcast.phase == Broadcast::Phase::Over; }
    /// Asks every server, and waits for them.
    std::vector<ServerResult> results();

    /// Also after a pause.
    void start();
    /// The teams stay connected, and the turn does not end.
    void pause();
    /// For good: the results become final.
    void end();
    void setLag(int turns);
    /// If the file cannot be written, emits troubled() and returns false.
    bool writeResults();
    /// Tries once more to save the turns that failures have left out. Returns a line for each server that still lacks
    /// some.
    QStringList saveRemainingTurns();

signals:
    /// Connections, failed logins and the like. Never with a password.
    void logged(const QString& line);
    void troubled(const QString& line);
    /// The results are written by now.
    void ended();

private:
    struct Moment {
        int turn = 0;
        std::vector<double> scores;
        std::shared_ptr<const Truth> truth;
    };
    struct HostedServer {
        Report report;
        std::deque<Moment> withheld; ///< from the audience
        std::unique_ptr<ThreadBound<GameServer>> server;
    };

    void adoptSavedContest(const Tasks& tasks);
    void startServer(int index);
    void listenTo(const GameServer& server, int index);
    /// Reads the server's figures on its thread. The function that it returns stores them, on ours.
    std::function<void()> readReport(const GameServer& server, int index, bool isNewTurn);
    /// This and the next four throw BadInput.
    void saveManifest();
    void saveResults();
    /// What the results file holds. Refuses one that this contest has not written.
    QByteArray readOwnResults() const;
    void claimResults();
    void keepEarlierResults();
    void setPhase(Broadcast::Phase phase);
    void review();
    void reviewClock();

    Contest m_contest;
    net::Clock& m_clock;
    Frontend m_frontend;
    JournalLock m_lock;
    std::optional<SavedContest> m_saved;
    QStringList m_resultDigests;
    std::optional<SleepInhibitor> m_staysAwake;
    QStringList m_notes;
    std::map<QString, int> m_failedLogins;
    std::vector<std::size_t> m_marksSent; ///< by server, each for that server's thread alone
    std::vector<HostedServer> m_servers;  // last, so that their threads end before anything that they use
};

} // namespace beetledeck
