#pragma once

#include "games/common/game_state.h"
#include "games/common/state_archive.h"
#include "games/roundup/model/catch_log.h"
#include "games/roundup/model/directives.h"

#include <memory>

namespace beetledeck::roundup {

/// For this many turns after the operator sets the cage, the pilot leaves it there.
inline constexpr int operatorHoldTurns = 10;

class State : public GameState {
public:
    /// What we had in place as a turn ended.
    struct Move {
        std::vector<Operation> operations;
        std::optional<Cave> cage;

        void archive(StateArchive& archive) { archive.field("operations", operations).field("cage", cage); }
    };

    void beginTurn(int elapsed) override;
    void apply(const Exchange& exchange) override;
    void invalidate() override;
    bool isContradictedBy(const Exchange& query) const override;
    void archive(StateArchive& archive) override;
    Orders pendingQueries(int calls) const override;
    Orders standingOrders() const override;
    std::vector<Command> withdrawalOf(const Plan& plan) const override;
    bool overrules(const Command& command) const override;
    std::optional<OrderResult> resultOf(const Command& command, int turn) const override;
    double gauge() const override { return m_energy * m_energyUnit; }
    int stallTurns() const override { return 30; }

    /// True once this turn's coors and energy are known, with the caves and the prices.
    bool fresh() const { return m_graph && m_prices && !m_due.coors && !m_due.energy; }
    /// The graph is null until TUNNELS is answered. It stays the same object for as long as the caves do not change.
    const std::shared_ptr<const CaveGraph>& graph() const { return m_graph; }
    const std::optional<Prices>& prices() const { return m_prices; }
    const PerCave<int>& coors() const { return m_coors; }
    const PerCave<double>& averageCoors() const { return m_averageCoors; }
    /// The energy that is left after this turn's operations.
    int energy() const { return m_energy; }
    bool affords(Operation::Kind kind) const { return m_prices && m_prices->of(kind) <= m_energy; }

    /// No command tells where the cage is, so this is empty until a CAGE is answered.
    std::optional<Cave> cage() const { return m_cage; }
    /// The turns, this one included, for which the cage stays where the operator put it.
    int cageHeldFor() const { return m_cageHeldFor; }
    /// Our operations that the server has accepted in this turn.
    const std::vector<Operation>& operations() const { return m_operations; }

    std::optional<Cave> funnel() const { return m_directives.funnel(); }
    /// The operator's operations that wait for their energy.
    const std::vector<Operation>& queue() const { return m_directives.queue(); }
    /// True while all energy is kept for the queue, or for the funnel's cage.
    bool isSavingEnergy() const { return !queue().empty() || funnelWantsCage(); }
    /// Where the operator's cage was lately refused as occupied, unless it has been placed since.
    std::optional<Cave> refusedCage() const
    {
        return m_refusedCageFor > 0 ? std::optional(m_refusedCage) : std::nullopt;
    }

    /// The chance that a rival's cage is in each cave, judged by refused cages and by expected coors that are missing.
    const PerCave<double>& rivalCageChance() const { return m_rivalCageChance; }
    /// True if our cage was refused there as occupied (error 103), and no coor has been seen there since.
    bool rivalCageKnown(Cave cave) const { return m_refusedInTurn[cave] >= 0; }
    bool refusedThisTurn(Cave cave) const { return m_refusedInTurn[cave] == m_turn; }

    /// What we had in place as the turn before this one ended. It is empty if that turn was not observed.
    const std::optional<Move>& lastMove() const { return m_lastMove; }
    /// The coors caught in the last move, and the number expected if no rival had interfered.
    int lastCatch() const { return m_lastCatch; }
    double lastExpectedCatch() const { return m_lastExpectedCatch; }

private:
    struct Due {
        bool turn = true;
        bool tunnels = true;
        bool prices = true;
        bool coors = true;
        bool energy = true;
        bool score = true;

        void archive(auto& archive)
        {
            archive.field("turn", turn)
                .field("tunnels", tunnels)
                .field("prices", prices)
                .field("coors", coors)
                .field("energy", energy)
                .field("score", score);
        }
    };

    bool funnelWantsCage() const { return funnel() && m_cage != funnel() && !refusedThisTurn(*funnel()); }
    void applyDirective(const Command& directive);
    void applyData(const Command& command, const Reply& reply);
    void applyOperation(const Operation& operation, const Exchange& exchange);
    void adoptGraph(CaveGraph graph);
    void adoptEnergy(int energy);
    void observeCoors(PerCave<int> coors);

    Due m_due;
    int m_reportedTurn = 0;
    std::shared_ptr<const CaveGraph> m_graph;
    std::optional<Prices> m_prices;
    PerCave<int> m_coors;
    PerCave<double> m_averageCoors;
    /// This turn's coors as they were forecast when the last turn ended. It is empty if that turn was missed.
    PerCave<double> m_forecast;
    PerCave<double> m_rivalCageChance;
    PerCave<int> m_refusedInTurn;
    int m_observations = 0;
    int m_energy = 0;
    double m_energyUnit = 1;
    std::optional<Cave> m_cage;
    int m_cageHeldFor = 0;
    std::vector<Operation> m_operations;
    std::vector<Operation> m_operatorOperations;
    std::vector<Operation> m_unanswered; ///< sent in this turn, with the reply lost
    std::optional<Move> m_lastMove;
    std::optional<double> m_scoreLastTurn;
    int m_lastCatch = 0;
    double m_lastExpectedCatch = 0;
    Directives m_directives;
    CatchLog m_catches;
    Cave m_refusedCage;
    int m_refusedCageFor = 0; ///< the turns for which refusedCage() still reports the cave
};

} // namespace beetledeck::roundup
