#pragma once

#include "base/log.h"
#include "games/common/dispatcher.h"
#include "games/common/random.h"
#include "games/common/task.h"
#include "net/wire/server_protocol.h"

namespace beetledeck {

/// A game in progress, without sockets or a clock. It counts every team's calls and runs the added players.
class Match {
public:
    /// Throws BadInput if the setup is invalid.
    Match(const ServerKind& kind, const WorldSetup& setup);

    /// Lets a player in this process play the team, through the same commands and call limit as on the wire.
    void addPlayer(int team, std::unique_ptr<Player> player, Settings settings);
    void addRival(int team, const QString& kind);
    /// Gives a player outside this process a place in the order of moves. `move` must serve its calls of one turn.
    void addExternalPlayer(int team, std::function<void()> move);
    /// `observer` is called with every exchange of the player that was added for the team.
    void setObserver(int team, std::function<void(const Exchange&)> observer);
    /// Sets the number of turns, so that players can know how many are left.
    void setLength(int turns) { m_length = turns; }
    /// The handler is called when a player or the referee has thrown, and may itself throw. By default the failure is
    /// logged and play goes on.
    void setFailureHandler(std::function<void(const QString& cause)> handler) { m_failed = std::move(handler); }

    /// Counts a call of a player in this process and carries it out. WAIT is answered with OK and has no other effect.
    Reply call(int team, const Command& command);
    /// Lets a connection play the team. The server must fill in `secondsLeftInTurn` and `answered`.
    net::ServerProtocol::Backend backend(int team);

    /// The added players move in a random order: a random number of them in beginTurn(), and the rest in endTurn().
    void beginTurn();
    void endTurn();

    /// From now on, keeps every accepted action for takeActions().
    void recordActions() { m_actions.emplace(); }
    /// The actions accepted since the last call, one on each line: the team's number and the command.
    QByteArray takeActions() { return std::exchange(m_actions.value(), {}); }
    /// Plays a whole turn again from what takeActions() gave, without running the players. Throws std::runtime_error if
    /// an action is refused.
    void replayTurn(const QByteArray& actions);
    /// Call it between turns.
    QByteArray saveWorld();
    /// Likewise saves the added players, and the random generator that decides the order of their moves.
    QByteArray savePlayers();
    /// These throw std::runtime_error if the bytes are damaged.
    void loadWorld(int turn, const QByteArray& bytes);
    void loadPlayers(const QByteArray& bytes);

    int turn() const { return m_turn; }
    std::vector<double> scores() const;
    /// Null unless a player was added for the team.
    const PlanBook* plansOf(int team) const;
    const Referee& referee() const { return *m_referee; }
    Referee& referee() { return *m_referee; }

private:
    struct Participant {
        int team;
        std::optional<Dispatcher> dispatcher; ///< empty for an external player
        std::function<void()> externalMove;
        std::function<void(const Exchange&)> observer;

        void archive(StateArchive& archive);
    };

    void archivePlayers(StateArchive& archive);
    /// Returns by how many calls the team now exceeds its limit.
    int countCall(int team) { return ++m_calls[team] - m_kind.preset.calls; }
    std::optional<int> turnsLeft() const { return m_length ? std::optional(*m_length - m_turn) : std::nullopt; }
    Reply carryOut(int team, const Command& command);
    void play(Participant& participant);

    ServerKind m_kind;
    std::uint64_t m_seed;
    std::unique_ptr<Referee> m_referee;
    std::vector<int> m_calls;
    std::vector<Participant> m_participants;
    std::vector<int> m_yetToMove;
    Random m_random;
    int m_turn = 0;
    std::optional<int> m_length;
    std::optional<QByteArray> m_actions;
    std::function<void(const QString&)> m_failed = [](const QString& cause) {
        qCWarning(lcBeetledeck, "%s", qPrintable(cause));
    };
};

/// The contest's formula: 100 x a score / the mean of the three best.
std::vector<double> rankingPoints(const std::vector<double>& scores);

} // namespace beetledeck
