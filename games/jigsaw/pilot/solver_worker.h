#pragma once

#include "games/jigsaw/model/snapshot.h"
#include "games/jigsaw/solver/solver.h"

namespace beetledeck::jigsaw {

/// What the solver must keep to. `misses` are the board's refuted guesses that were really wrong.
Constraints constraintsOf(const Board& board, std::vector<Placement> misses);
/// Raises the confidence of the tiles that the operator has answered for, which the seams alone do not tell.
void trustAnswers(Solution& solution, const Board& board);

/// Runs the pilot's slow work in the background: it opens each round's archive and keeps a solution up to date.
class SolverWorker {
public:
    explicit SolverWorker(const PlayerSetup& setup) : m_setup(setup) {}
    ~SolverWorker();

    /// Takes the result of a finished job, and starts the next job if the state needs one.
    void attend(const State& state);

    bool busy() const { return m_job != nullptr; }
    QString problem() const { return m_problem; }
    /// The puzzle, the solution and the hints belong to the state's round, and are null until they are ready.
    const std::shared_ptr<const Puzzle>& puzzle() const { return m_puzzle; }
    const std::shared_ptr<const Solution>& solution() const { return m_solution; }
    const std::shared_ptr<const Hints>& hints() const { return m_hints; }
    /// The board's revision that solution() was made for.
    int solutionRevision() const { return m_solutionRevision; }
    /// The progress towards a round's first solution. Null at other times.
    std::shared_ptr<const Progress> progress() const;

private:
    struct Job;

    void start(std::function<void(Job&)> work);
    void collect();
    /// Returns the misses that were wrong rather than late, judging by the last solution. A team that joins after the
    /// server has forgotten old CHANGES never learns of some placements, and a right guess for such a tile scores
    /// nothing, just as a wrong one does.
    std::vector<Placement> wrongGuesses(const State& state);

    PlayerSetup m_setup;
    Round m_round;
    std::shared_ptr<Job> m_job;
    std::shared_ptr<const Puzzle> m_puzzle;
    std::shared_ptr<Solver> m_solver;
    std::shared_ptr<const Solution> m_solution;
    std::shared_ptr<const Hints> m_hints;
    std::set<Placement> m_knownWrong;
    int m_solvedRevision = -1;
    int m_solutionRevision = -1;
    int m_solvedTurn = -1;
    int m_nextAttempt = 0;
    QString m_problem;
};

} // namespace beetledeck::jigsaw
