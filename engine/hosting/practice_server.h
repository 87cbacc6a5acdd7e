#pragma once

#include "games/common/match.h"
#include "net/server/listener.h"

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
};

struct Standing {
    QString team;
    double score = 0;
    double points = 0; ///< by the contest's formula
};

/// One seed gives each server a world of its own.
std::uint64_t worldSeed(std::uint64_t seed, const QString& server);

/// Serves one world over TCP. The accounts are the first teams, and the sparring rivals the rest.
class PracticeServer : public QObject {
    Q_OBJECT

public:
    /// Listens at once. Throws BadInput.
    PracticeServer(ServerConfig config, net::Clock& clock);

    quint16 port() const { return m_listener.port(); }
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

signals:
    void turnEnded();
    /// By the schedule.
    void ended();

private:
    std::optional<int> teamOf(const QString& login, const QString& password) const;
    void serve(net::Peer& peer, const std::string& line);
    void startTurn();
    void hurryIfAllWait();
    void openDoors();
    bool everyTeamWaits() const;

    ServerConfig m_config;
    net::Clock& m_clock;
    Match m_match;
    QStringList m_teamNames;
    net::Listener m_listener;
    std::unique_ptr<net::Alarm> m_alarm;
    std::unique_ptr<net::Alarm> m_opening;
    net::Seconds m_turnLength;
    net::Time m_turnEnd;
    bool m_paused = false;
    bool m_patient = false;
    bool m_overdue = false;
};

} // namespace beetledeck
