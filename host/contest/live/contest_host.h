#pragma once

#include "base/thread_bound.h"
#include "host/contest/broadcast.h"
#include "host/contest/live/contest_store.h"
#include "host/contest/live/file_follower.h"
#include "host/contest/live/publisher.h"
#include "platform/sleep_inhibitor.h"

#include <deque>

namespace beetledeck {

/// Runs a contest's servers, each on a thread of its own, for the command line or the window. It follows the
/// contest's file, which is the only way to change the contest.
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
        std::vector<double> scores;         ///< by team
        std::vector<TeamActivity> activity; ///< by team
        bool isWarmingUp = false;
        bool hasBegun = false;
        bool ended = false;
        bool failsToSave = false;
    };

    /// Makes the new text of the contest's file from the contest that the file describes now.
    using Edit = std::function<QByteArray(const Contest&)>;

    /// Goes on with the saved contest, if there is one. Throws BadInput.
    ContestHost(Contest contest, Tasks tasks, net::Clock& clock, Frontend frontend);

    const Contest& contest() const { return m_contest; }
    const net::Clock& clock() const { return m_clock; }
    /// What to say at the start: where it is saved and how far it had come, or that nothing is saved.
    const QStringList& notes() const { return m_notes; }
    const Report& report(int server) const { return m_servers[server].report; }
    /// By team; the empty name stands for the logins that no team has.
    const std::map<QString, int>& failedLogins() const { return m_failedLogins; }
    bool isOver() const { return m_broadcast.phase == Broadcast::Phase::Over; }
    bool hasBegun() const;
    /// Asks every server, and waits for them.
    std::vector<ServerResult> results();

    /// Also after a pause.
    void start();
    /// The teams stay connected, and the turn does not end.
    void pause();
    /// For good: the results become final.
    void end();
    /// Saves the edited file, and follows it. If it throws BadInput for a mistake, nothing has changed.
    void editFile(const Edit& edit);
    /// Writes in the background whatever handouts are missing or out of date. After that they follow every change.
    void updateHandouts();
    /// Brings the public folder up to date, and waits. If that fails, emits troubled() and returns false.
    bool finishStandings() { return m_publisher.finishStandings(); }
    /// If the file cannot be written, emits troubled() and returns false.
    bool writeResults();
    /// Tries once more to save the turns that failures have left out. Returns a line for each server that still lacks
    /// some.
    QStringList saveRemainingTurns();

signals:
    /// Connections, failed logins and the like. Never with a password.
    void logged(const QString& line);
    void troubled(const QString& line);
    /// A saved file has been accepted, and contest() is what it says.
    void fileFollowed();
    /// `zips` are the teams' zips that had to be written.
    void handoutsReady(const QStringList& zips);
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

    void startServer(int index);
    void listenTo(const GameServer& server, int index);
    /// Reads the server's figures on its thread. The function that it returns stores them, on ours.
    std::function<void()> readReport(const GameServer& server, int index, bool isNewTurn);
    void postReport(const GameServer& server, int index, bool isNewTurn);
    /// Takes in the posted reports now, and not when the event loop next runs.
    void deliverReports();
    void prepareResults();
    void followFile();
    /// These two throw BadInput, and then nothing has changed.
    Contest contestFrom(const QByteArray& text);
    void adopt(Contest next);
    /// Gives every server its config, and lets it start by the schedule unless the contest waits for start().
    void configureServers();
    void setPhase(Broadcast::Phase phase);
    void review();
    void reviewClock();

    Contest m_contest;
    Tasks m_tasks;
    net::Clock& m_clock;
    Frontend m_frontend;
    ContestStore m_store;
    Publisher m_publisher;
    std::optional<FileFollower> m_follower;
    bool m_waitsWithoutStartTime = false;
    bool m_wasStarted = false; ///< by start(), or before this process
    std::optional<SleepInhibitor> m_staysAwake;
    QStringList m_notes;
    std::map<QString, int> m_failedLogins;
    std::vector<std::size_t> m_marksSent; ///< by server, each for that server's thread alone
    std::vector<HostedServer> m_servers;  // last, so that their threads end before anything that they use
};

} // namespace beetledeck
