#pragma once

#include "games/jigsaw/model/snapshot.h"
#include "games/jigsaw/pilot/miss_filter.h"

namespace beetledeck::jigsaw {

/// Runs the pilot's slow work in the background: it opens each round's archive and keeps a solution up to date.
class SolverWorker {
public:
    explicit SolverWorker(const PlayerSetup& setup) : m_setup(setup) {}
    ~SolverWorker();

    /// Takes the result of a finished job, and starts the next job if the state needs one.
    void attend(const State& state);

    bool busy() const { return m_job != nullptr; }
    QString problem() const { return m_problem; }
    /// The puzzle and the solution belong to the state's round, and are null until they are ready.
    const std::shared_ptr<const Puzzle>& puzzle() const { return m_puzzle; }
    const std::shared_ptr<const Solution>& solution() const { return m_solution; }
    /// The board's revision that solution() was made for.
    int solutionRevision() const { return m_solutionRevision; }
    /// The progress towards a round's first solution. Null at other times.
    std::shared_ptr<const Progress> progress() const;

private:
    struct Job;

    void start(std::function<void(Job&)> work);
    void collect();

    PlayerSetup m_setup;
    Round m_round;
    std::shared_ptr<Job> m_job;
    std::shared_ptr<const Puzzle> m_puzzle;
    std::shared_ptr<Solver> m_solver;
    std::shared_ptr<const Solution> m_solution;
    MissFilter m_missFilter;
    int m_solvedRevision = -1;
    int m_solutionRevision = -1;
    int m_solvedTurn = -1;
    int m_nextAttempt = 0;
    QString m_problem;
};

} // namespace beetledeck::jigsaw
