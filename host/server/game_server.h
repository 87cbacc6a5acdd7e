#pragma once

#include "net/server/listener.h"
#include "storage/contest/saved_world.h"

namespace beetledeck {

struct Account {
    QString login;
    QString password;
};

/// A login is one word, because it is a column of the standings.
bool isFitLogin(const QString& login);

struct ServerConfig {
    ServerKind kind;
    WorldSetup world; ///< its team count is set from the accounts and the rivals
    std::vector<Account> accounts;
    int rivals = 0;
    QString address = "127.0.0.1";
    quint16 port = 0;
    /// Ends a turn as soon as every connected team waits, for play at full speed.
    bool lockstep = false;
    /// Before the start and after the end, connections are closed at once.
    std::optional<net::Time> start;
    std::optional<net::Time> end;
    std::optional<int> turns;
    /// The same until open() is called.
    bool waitsForHost = false;
    /// Its SavedWorld; empty for none.
    QString savedIn;
    /// The teams that a saved world has. They keep their numbers, whatever is added or reordered.
    QStringList earlierTeams;
    QString like; ///< as in a profile

    /// By number: the earlier teams, then the other accounts, then the rivals.
    QStringList teams() const;
};

/// How one team uses a server, since that was started.
struct Attendance {
    int connections = 0;
    int callsInLastTurn = 0;
    qint64 calls = 0;
    qint64 limitErrors = 0;
};

struct Standing {
    QString team;
    double score = 0;
    double points = 0; ///< by the contest's formula
};

std::vector<Standing> standingsOf(const QStringList& teams, const std::vector<double>& scores);

/// One seed gives each server a world of its own.
std::uint64_t worldSeed(std::uint64_t seed, const QString& server);

/// Serves one world over TCP, in practice or in a contest.
class GameServer : public QObject {
    Q_OBJECT

public:
    /// Listens at once. Throws BadInput.
    GameServer(ServerConfig config, net::Clock& clock);

    quint16 port() const { return m_listener.port(); }
    /// For a server that waits for its host.
    void open();
    /// Ends it before its time. The turn under way does not count.
    void close();
    bool hasEnded() const { return m_ended; }
    bool failsToSave() const { return m_failsToSave; }
    /// Tries once more to save the turns that failures have left out, and returns how many are still not saved.
    int saveRemainingTurns();
    /// The current turn starts anew at this length.
    void setPace(net::Seconds turnLength, bool paused);
    /// Ends the turn now.
    void step();
    /// The same, unless it is patient and a team has yet to wait.
    void stepWhenReady();
    /// While patient, a turn that is due goes on until every connected team waits.
    void setPatient(bool patient);

    const Match& match() const { return m_match; }
    Referee& referee() { return m_match.referee(); }
    std::vector<Standing> standings() const;
    /// By team.
    const std::vector<Attendance>& attendance() const { return m_attendance; }
    /// Only in a contest.
    const std::vector<ScoreMark>& marks() const { return m_marks; }

signals:
    void turnEnded();
    /// Also after the last turn, instead of turnEnded().
    void ended();
    void teamCame(const QString& team, const QString& address);
    void teamLeft(const QString& team, const QString& address);
    /// `team` is empty for a login that no team has.
    void loginFailed(const QString& team, const QString& address);
    /// Once for a spell of trouble, through which play goes on.
    void troubled(const QString& text);
    void savesAgain();

private:
    std::optional<int> teamOf(const QString& login, const QString& password) const;
    void serve(net::Peer& peer, const std::string& line);
    void welcome(net::Peer* peer);
    void seatRivals();
    void keepTurn();
    void attemptSave(const std::function<void()>& save);
    bool hasReachedEnd() const;
    void startTurn(net::Time start);
    void hurryIfAllWait();
    void beginPlay();
    bool everyTeamWaits() const;

    ServerConfig m_config;
    net::Clock& m_clock;
    QStringList m_teamNames;
    Match m_match;
    std::optional<SavedWorld> m_saved;
    std::vector<ScoreMark> m_marks;
    std::vector<Attendance> m_attendance;
    std::vector<qint64> m_callsBeforeTurn;
    net::Listener m_listener;
    std::unique_ptr<net::Alarm> m_alarm;
    std::unique_ptr<net::Alarm> m_opening;
    net::Seconds m_turnLength;
    net::Time m_turnEnd;
    bool m_playing = false;
    bool m_ended = false;
    bool m_failsToSave = false;
    bool m_paused = false;
    bool m_patient = false;
    bool m_overdue = false;
};

} // namespace beetledeck
