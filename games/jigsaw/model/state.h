#pragma once

#include "games/common/game_state.h"
#include "games/jigsaw/model/board.h"
#include "games/jigsaw/model/verdict.h"

#include <map>

namespace beetledeck::jigsaw {

class State : public GameState {
public:
    enum class Phase { Unknown, BetweenRounds, Open, GameOver };

    void beginTurn(int elapsed) override;
    void apply(const Exchange& exchange) override;
    void invalidate() override;
    std::string chapter() const override { return m_round.name; }
    bool isContradictedBy(const Exchange& query) const override;
    void archive(StateArchive& archive) override;
    Orders pendingQueries(int calls) const override;
    Orders standingOrders() const override;
    std::vector<Command> withdrawalOf(const Plan& plan) const override;
    bool overrules(const Command& command) const override;
    std::optional<OrderResult> resultOf(const Command& command, int turn) const override;
    /// The share of our recent guesses that were right, in percent.
    double gauge() const override { return 100 * m_hitRate; }
    int stallTurns() const override { return m_phase == Phase::Open ? 30 : 0; }

    ScoringPhase scoringPhase() const override
    {
        return m_phase == Phase::GameOver        ? ScoringPhase::Over
               : m_phase == Phase::BetweenRounds ? ScoringPhase::BetweenRounds
                                                 : ScoringPhase::Open;
    }
    Phase phase() const { return m_phase; }
    /// True if a round is open and the last turn's changes are in, so that a guess makes sense.
    bool fresh() const;
    /// The round that is open, or else the last one that was. Its name is empty before the first.
    const Round& round() const { return m_round; }
    /// The next round's name and grid are known only between rounds.
    const std::string& nextRoundName() const { return m_nextRoundName; }
    Grid nextGrid() const { return m_nextGrid; }
    const Board& board() const { return m_board; }
    /// The server's count of unplaced tiles. It is lower than the board suggests if we missed some placements.
    int tilesLeft() const { return m_tilesLeft; }
    /// Our latest guess in this turn, which is the one that counts.
    std::optional<Placement> guess() const;
    /// Whether the operator has paused the guessing of pins.
    bool queueIsHeld() const { return m_queueIsHeld; }
    /// The results of our latest guesses, keyed by the turn of the guess.
    const std::map<int, Verdict>& recentVerdicts() const { return m_recentVerdicts; }
    /// The summaries of round() and of the round before it. A name is empty if there was no such round.
    const RoundSummary& summary() const { return m_summary; }
    const RoundSummary& lastSummary() const { return m_lastSummary; }

private:
    struct Guess {
        Placement placement;
        Origin origin = Origin::Pilot;

        void archive(auto& archive) { archive.field("placement", placement).field("origin", origin); }
    };
    struct Due {
        bool turn = true;
        bool info = true;
        bool points = true;

        void archive(auto& archive) { archive.field("turn", turn).field("info", info).field("points", points); }
    };

    void applyDirective(const Command& directive);
    void lay(const std::vector<LaidTile>& tiles);
    void drop(std::vector<Placement> placements);
    void noteVerdict(int turn, const Placement& guess);
    void adoptTurn(int turn);
    void adoptRound(Round round);
    void adoptChanges(int turn, const Reply& reply);
    bool contradictsKnownChanges(int turn, const Reply& reply) const;
    bool lacksChanges(int turn) const { return turn >= m_oldestTurn && !m_readTurns.contains(turn); }

    Due m_due;
    int m_reportedTurn = 0;
    bool m_countsTurns = false;
    Phase m_phase = Phase::Unknown;
    Round m_round;
    std::string m_nextRoundName;
    Board m_board;
    int m_tilesLeft = 0;
    std::map<int, Guess> m_guesses; ///< our guesses that await their verdict, keyed by turn
    std::set<int> m_readTurns;
    int m_oldestTurn = 0; ///< the server has forgotten older changes, or they belong to another round
    int m_verdicts = 0;
    double m_hitRate = 0;
    bool m_queueIsHeld = false;
    Grid m_nextGrid;
    std::map<int, Verdict> m_recentVerdicts;
    RoundSummary m_summary;
    RoundSummary m_lastSummary;
};

} // namespace beetledeck::jigsaw
