#pragma once

#include "games/jigsaw/pilot/rival_model.h"
#include "games/jigsaw/pilot/solver_worker.h"

namespace beetledeck::jigsaw {

/// Guesses the tile with the best expected score: likely to be right, and unlikely to be shared. While the solver is
/// still working on the last turn, it guesses from the previous solution, and guesses again if the new one is better.
class Pilot : public Player {
public:
    explicit Pilot(const PlayerSetup& setup) : m_solverWorker(setup), m_seed(setup.seed) {}
    static std::vector<Parameter> parameters();

    GameState& state() override { return m_state; }
    Orders plan(const PlanContext& context) override;
    std::shared_ptr<const beetledeck::Snapshot> snapshot() const override;
    void attend() override;
    bool busy() const override;
    QString problem() const override { return m_solverWorker.problem(); }
    Attachment attachment() const override
    {
        return m_solverWorker.puzzle() ? Attachment{m_solverWorker.puzzle()->name, m_solverWorker.puzzle()->file}
                                       : Attachment();
    }

private:
    bool operatorHasGuessed() const { return m_state.overrules({&verb::guess}); }
    /// The tiles that the operator is still arranging: those on the table, and the pins of a held queue.
    std::set<Tile> withheldTiles() const;

    State m_state;
    SolverWorker m_solverWorker;
    RivalModel m_rivals;
    std::uint64_t m_seed;
};

} // namespace beetledeck::jigsaw
