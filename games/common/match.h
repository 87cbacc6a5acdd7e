#pragma once

#include "games/common/dispatcher.h"
#include "games/common/random.h"
#include "games/common/task.h"

namespace beetledeck {

/// A world in play, without sockets or time: counts every team's calls and moves the teams that live in-process.
class Match {
public:
    /// Throws BadInput if the setup is unfit.
    Match(const ServerKind& kind, const WorldSetup& setup);

    /// Lets a player in this process play the team, through the same commands and call limit as on the wire.
    void seatPlayer(int team, std::unique_ptr<Player> player, Settings settings);
    void seatRival(int team, const QString& kind);
    /// Gives a player from outside a place in the order of moves. `move` makes its calls of one turn.
    void seatGuest(int team, std::function<void()> move);
    /// Shows every exchange of that seated player to `witness`.
    void watch(int team, std::function<void(const Exchange&)> witness);
    /// Tells the seated players after how many turns the match ends.
    void setLength(int turns) { m_length = turns; }
    /// It is told when a seated player or the referee has thrown, and may throw in turn. Without one, that is logged
    /// and play goes on.
    void setFailureHandler(std::function<void(const QString& cause)> handler) { m_failed = std::move(handler); }

    /// Counts a call and carries it out. WAIT is answered OK; making the caller wait is the server's job.
    Reply call(int team, const Command& command);
    /// The same for a line of text. `waits` is set if the caller must now wait for the turn's end.
    Reply call(int team, std::string_view line, bool& waits);

    /// A random share of the seated players moves as the turn begins, and the rest as it ends.
    void beginTurn();
    void endTurn();

    /// From now on, keeps every accepted action for takeActions().
    void keepActions() { m_actions.emplace(); }
    /// Those since it was last called, a line each: the team's number and the command.
    QByteArray takeActions() { return std::exchange(m_actions.value(), {}); }
    /// Plays a whole turn again from its deeds, without the seated players. Throws std::runtime_error if one is
    /// refused.
    void repeatTurn(const QByteArray& actions);
    /// Between turns. Empty if the referee cannot be archived.
    QByteArray saveWorld();
    /// The same of the seated players, with the lot that orders their moves.
    QByteArray savePlayers();
    /// These throw std::runtime_error if the bytes are damaged.
    void loadWorld(int turn, const QByteArray& bytes);
    void loadPlayers(const QByteArray& bytes);

    int turn() const { return m_turn; }
    std::vector<double> scores() const;
    const Referee& referee() const { return *m_referee; }
    Referee& referee() { return *m_referee; }

private:
    struct Seated {
        int team;
        std::optional<Dispatcher> dispatcher; ///< empty for a guest
        std::function<void()> guestMove;
        std::function<void(const Exchange&)> witness;

        void archive(StateArchive& archive);
    };

    void archivePlayers(StateArchive& archive);
    std::optional<Reply> countCall(int team);
    Reply carryOut(int team, const Command& command);
    void play(Seated& seated);

    ServerKind m_kind;
    std::uint64_t m_seed;
    std::unique_ptr<Referee> m_referee;
    std::vector<int> m_calls;
    std::vector<Seated> m_seated;
    std::vector<int> m_yetToMove;
    Random m_random;
    int m_turn = 0;
    std::optional<int> m_length;
    std::optional<QByteArray> m_actions;
    std::function<void(const QString&)> m_failed = [](const QString& cause) { qWarning("%s", qPrintable(cause)); };
};

/// The contest's formula: 100 x a score / the mean of the three best.
std::vector<double> rankingPoints(const std::vector<double>& scores);

} // namespace beetledeck
