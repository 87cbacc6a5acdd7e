#pragma once

#include "games/common/random.h"
#include "games/jigsaw/pilot/rivals.h"
#include "games/jigsaw/pilot/solver_worker.h"

namespace beetledeck::jigsaw {

/// Guesses the tile that is worth most: sure to be right, and unlikely to be shared. While the solver digests the last
/// turn it guesses from the solution before, and replaces that guess if the new one speaks against it.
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
    bool operatorHasGuessed() const;
    /// Those that the operator is still arranging: on the table, or in a queue that is held.
    std::set<Tile> withheldTiles() const;

    State m_state;
    SolverWorker m_solverWorker;
    Rivals m_rivals;
    std::uint64_t m_seed;
};

} // namespace beetledeck::jigsaw
