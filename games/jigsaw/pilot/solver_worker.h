#pragma once

#include "games/jigsaw/model/snapshot.h"
#include "games/jigsaw/pilot/misses.h"

namespace beetledeck::jigsaw {

/// The slow work behind the pilot and the board: opens each round's archive and keeps a solution up to date.
class SolverWorker {
public:
    explicit SolverWorker(const PlayerSetup& setup);
    ~SolverWorker();

    /// Collects the last job and starts whichever the state calls for.
    void attend(const State& state);

    bool busy() const { return m_job != nullptr; }
    QString problem() const { return m_problem; }
    /// These are of the state's round, and null until ready.
    const std::shared_ptr<const Puzzle>& puzzle() const { return m_puzzle; }
    const std::shared_ptr<const Solution>& solution() const { return m_solution; }
    /// Of the board that solution() was made for.
    int solutionRevision() const { return m_solutionRevision; }
    /// Of the work before a round's first solution; null at other times.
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
    Misses m_misses;
    int m_solvedRevision = -1;
    int m_solutionRevision = -1;
    int m_solvedTurn = -1;
    int m_nextAttempt = 0;
    QString m_problem;
};

} // namespace beetledeck::jigsaw
