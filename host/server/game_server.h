#pragma once

#include "host/server/rival_field.h"
#include "net/server/listener.h"
#include "storage/contest/saved_world.h"

namespace beetledeck {

struct Account {
    QString login;
    QString password;
    QString name; ///< what an audience sees instead of the login; may be empty

    friend bool operator==(const Account&, const Account&) = default;
};

/// A login is one word, because it is a column of the standings.
bool isValidLogin(const QString& login);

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
    /// While this is set, the game does not start, whatever the schedule says.
    bool waitsForHost = false;
    /// The path of its SavedWorld, or empty if the world is not saved.
    QString savedIn;
    /// The teams that a saved world has. They keep their numbers, whatever is added or reordered.
    QStringList earlierTeams;
    QString like; ///< the contest server that it resembles, such as A1
    RivalField field = RivalField::Club;
    /// After the last turn, the teams may ask for their final scores before the connections are closed.
    bool showsFinalScores = false;
    /// The world is made for at least this many teams. One that is added during play takes a place that has stood idle
    /// since the first turn, so the world is the same whenever it is rebuilt from its actions.
    int places = 0;
    /// The world in which the teams may play until the start. It is not saved.
    std::optional<WorldSetup> warmUp;

    /// The teams' logins in the order of their numbers: the earlier teams, then the other accounts, then the rivals.
    QStringList teams() const;
    /// The same, but with the name of each team that has one.
    QStringList teamNames() const;
    /// Null for a sparring rival, and for a login that no team has.
    const Account* accountOf(const QString& login) const;
};

/// How one team has used a server since the warm-up or the game was opened in this process.
struct TeamActivity {
    int connections = 0;
    int callsInLastTurn = 0;
    qint64 calls = 0;
    qint64 limitErrors = 0;
    qint64 callsBeforeTurn = 0;
    bool hasLoggedIn = false;
    double warmUpScore = 0;
};

struct Standing {
    QString team;
    double score = 0;
    double points = 0; ///< by the contest's formula
};

/// Derives a server's seed from a common one, so that each server has a different world.
std::uint64_t worldSeed(std::uint64_t seed, const QString& server);

/// Serves one world over TCP, in practice or in a contest.
class GameServer : public QObject {
    Q_OBJECT

public:
    /// Listens at once. Throws BadInput.
    GameServer(ServerConfig config, net::Clock& clock);

    quint16 port() const { return m_listener.port(); }
    /// Adopts the config's teams, schedule, warm-up and `waitsForHost`. The rest must be as it was. Once the game has
    /// begun, every team must keep its number. Only a team whose login or password is no longer valid is disconnected.
    void reconfigure(ServerConfig config);
    /// Ends the game early. The turn under way does not count.
    void close();
    bool isWarmingUp() const { return m_warmUp.has_value(); }
    bool hasBegun() const { return m_wasOpened || m_match.turn() > 0; }
    bool hasEnded() const { return m_ended; }
    bool failsToSave() const { return m_failsToSave; }
    /// Tries again to save the turns that could not be saved, and returns how many are still unsaved.
    int saveRemainingTurns();
    /// The current turn starts anew at this length.
    void setPace(net::Seconds turnLength, bool paused);
    /// Ends the turn now.
    void step();
    /// Ends the turn now or, after setWaitsForTeams(true), as soon as every connected team waits.
    void stepWhenReady();
    /// While this is set, a turn whose time is up goes on until every connected team waits.
    void setWaitsForTeams(bool waits);

    /// This and the next three are of the game itself, also during the warm-up.
    const Match& match() const { return m_match; }
    Referee& referee() { return m_match.referee(); }
    std::vector<double> scores() const;
    std::vector<Standing> standings() const;
    /// Indexed by the team's number.
    std::vector<TeamActivity> activity() const;
    /// The scores at intervals through the game. They are kept only in a contest.
    const std::vector<ScoreMark>& marks() const { return m_marks; }

signals:
    /// The game itself has begun, or has been resumed.
    void opened();
    void turnEnded();
    /// Emitted by close(), and after the last turn: instead of turnEnded(), unless the final scores are shown.
    void ended();
    void teamConnected(const QString& team, const QString& address);
    void teamDisconnected(const QString& team, const QString& address);
    /// Emitted once for each team.
    void scoredInWarmUp(const QString& team);
    /// `team` is empty for a login that no team has.
    void loginFailed(const QString& team, const QString& address);
    /// Emitted once when a problem begins that does not stop play, such as a full disk.
    void problemOccurred(const QString& text);
    void savingRecovered();

private:
    std::optional<int> teamOf(const QString& login, const QString& password) const;
    net::ServerProtocol::Backend addConnection(net::Peer& peer);
    Match& playedMatch() { return m_warmUp ? *m_warmUp : m_match; }
    /// The logins by their numbers in playedMatch().
    const QStringList& playedTeams() const { return m_warmUp ? m_warmUpTeams : m_logins; }
    void addRivals();
    void followSchedule();
    void startWarmUp();
    void noteWarmUpScores();
    /// Closes every connection, and discards the warm-up if there is one.
    void stopPlay();
    void countCalls();
    std::optional<int> turnsLeft() const;
    void recordTurn();
    void attemptSave(const std::function<void()>& save);
    bool hasReachedEnd() const;
    void showFinalScores();
    void startTurn(net::Time start);
    void endTurnIfAllWait();
    void beginPlay();
    bool everyTeamWaits() const;

    ServerConfig m_config;
    net::Clock& m_clock;
    QStringList m_logins;
    Match m_match;
    std::optional<Match> m_warmUp;
    /// The warm-up numbers its teams apart, so that removing one does not move the others. A free place is empty.
    QStringList m_warmUpTeams;
    std::optional<SavedWorld> m_saved;
    std::vector<ScoreMark> m_marks;
    std::map<QString, TeamActivity> m_activity; ///< by login
    net::Listener m_listener;
    std::unique_ptr<net::Alarm> m_turnAlarm;
    std::unique_ptr<net::Alarm> m_startAlarm;
    net::Seconds m_turnLength;
    net::Time m_turnEnd;
    bool m_playing = false; ///< the game or the warm-up
    bool m_wasOpened = false;
    bool m_isShowingScores = false;
    bool m_ended = false;
    bool m_failsToSave = false;
    bool m_paused = false;
    bool m_waitsForTeams = false;
    bool m_overdue = false;
};

} // namespace beetledeck
