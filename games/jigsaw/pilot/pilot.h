#pragma once

#include "games/jigsaw/pilot/rival_model.h"
#include "games/jigsaw/pilot/solver_worker.h"

namespace beetledeck::jigsaw {

/// Offers fragments of the solver's picture as plans. Among the plans that have consent, it guesses the tile with the
/// best expected score: likely to be right, and unlikely to be shared. While the solver is still working on the last
/// turn, it guesses from the previous solution, and guesses again if the new one is better.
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
    /// Writes the solution into the book for replays, if it differs visibly from what is there.
    void noteSolution(PlanBook& book);

    State m_state;
    SolverWorker m_solverWorker;
    RivalModel m_rivals;
    std::uint64_t m_seed;
    int m_notedTurn = 0;
};

} // namespace beetledeck::jigsaw
