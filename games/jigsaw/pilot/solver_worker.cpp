#include "games/jigsaw/pilot/solver_worker.h"

#include "games/jigsaw/pictures/archive.h"
#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/pilot/hint_finder.h"
#include "games/jigsaw/pilot/tuning.h"
#include "games/jigsaw/solver/seams/shuffled_image.h"

namespace beetledeck::jigsaw {
namespace {

std::shared_ptr<const Puzzle> openPuzzle(const QString& folder, const Round& round, Progress& progress)
{
    const QByteArray file = unpackRound(folder, QString::fromStdString(round.name),
                                        QString::fromStdString(round.password), progress, round.grid);
    auto seams = Seams::measure(bytesOf(file), round.grid, progress);
    return std::make_shared<const Puzzle>(
        Puzzle{round.name, round.grid, cropToGrid(readImage(bytesOf(file)), round.grid), std::move(seams), file});
}

} // namespace

Constraints constraintsOf(const Board& board, std::vector<Placement> misses)
{
    Constraints constraints{.refuted = std::move(misses)};
    constraints.refuted.insert(constraints.refuted.end(), board.rejected().begin(), board.rejected().end());
    for (const Confirmation& confirmation : board.confirmed())
        constraints.confirmed.push_back(confirmation.placement);
    for (const Pin& pin : board.pins())
        constraints.pinned.push_back(pin.placement);
    constraints.pinned.insert(constraints.pinned.end(), board.answers().begin(), board.answers().end());
    constraints.fragments = board.table().fragments();
    return constraints;
}

void trustAnswers(Solution& solution, const Board& board)
{
    for (const Placement& answer : board.answers()) {
        if (Proposal& proposal = solution[answer.tile.value]; proposal.placement == answer)
            proposal.confidence = std::max(proposal.confidence, pilotTuning.answerConfidence);
    }
}

struct SolverWorker::Job {
    Progress progress;
    std::atomic<bool> done = false;
    std::shared_ptr<const Puzzle> puzzle;
    std::shared_ptr<const Solution> solution;
    std::shared_ptr<const Hints> hints;
    QString problem;
};

SolverWorker::~SolverWorker()
{
    if (m_job)
        m_job->progress.cancel();
}

void SolverWorker::attend(const State& state)
{
    if (state.round() != m_round) {
        if (const auto abandoned = std::exchange(m_job, nullptr))
            abandoned->progress.cancel();
        m_round = state.round();
        m_puzzle.reset();
        m_solution.reset();
        m_hints.reset();
        m_knownWrong.clear();
        m_solvedRevision = -1;
        m_nextAttempt = 0;
        m_problem.clear();
    }
    collect();
    if (state.phase() != State::Phase::Open)
        return;
    if (!m_job && !m_puzzle && state.turn() >= m_nextAttempt) {
        m_nextAttempt = state.turn() + pilotTuning.turnsBetweenAttempts;
        start([folder = m_setup.archives, round = m_round](Job& job) {
            job.puzzle = openPuzzle(folder, round, job.progress);
        });
    }
    if (m_job || !m_puzzle || !m_setup.hasPilot)
        return;
    // An unfinished solution is improved only once a turn, so that the client is not kept from sending WAIT.
    if (m_solvedRevision != state.board().revision() || (!m_solver->finished() && m_solvedTurn != state.turn())) {
        m_solvedRevision = state.board().revision();
        m_solvedTurn = state.turn();
        start([solver = m_solver, seams = m_puzzle->seams, board = state.board(),
               misses = wrongGuesses(state)](Job& job) {
            Solution solution = solver->draft(constraintsOf(board, misses), job.progress);
            trustAnswers(solution, board);
            job.hints = std::make_shared<const Hints>(findHints(*seams, solution, board));
            job.solution = std::make_shared<const Solution>(std::move(solution));
        });
    }
}

std::shared_ptr<const Progress> SolverWorker::progress() const
{
    return m_job && !m_solution ? std::shared_ptr<const Progress>(m_job, &m_job->progress) : nullptr;
}

void SolverWorker::start(std::function<void(Job&)> work)
{
    m_job = std::make_shared<Job>();
    m_setup.executor([job = m_job, work = std::move(work)] {
        try {
            work(*job);
        } catch (const std::bad_alloc&) {
            job->problem = lackOfMemoryText();
        } catch (const std::exception& error) {
            job->problem = QString::fromUtf8(error.what());
        }
        job->done = true;
    });
    collect();
}

void SolverWorker::collect()
{
    if (!m_job || !m_job->done)
        return;
    const auto job = std::exchange(m_job, nullptr);
    m_problem = job->problem;
    if (job->puzzle) {
        m_puzzle = job->puzzle;
        m_solver = std::make_shared<Solver>(m_puzzle->seams, m_setup.seed);
    }
    if (job->solution) {
        m_solution = job->solution;
        m_hints = job->hints;
        m_solutionRevision = m_solvedRevision;
    }
}

std::vector<Placement> SolverWorker::wrongGuesses(const State& state)
{
    const Board& board = state.board();
    const int unknown = state.round().grid.size() - static_cast<int>(board.confirmed().size());
    const int unseen = unknown - state.tilesLeft();
    std::vector<Placement> misses = board.refuted();
    std::erase_if(misses, [&](const Placement& miss) {
        const Confirmation* placed = board.confirmation(miss.tile);
        return placed && placed->placement == miss;
    });
    // Until a tile is confirmed, the solver needs every miss to find the picture's orientation.
    if (unseen <= 0 || !m_solution || board.confirmed().empty())
        return misses;

    std::vector<std::pair<float, Placement>> suspects;
    for (const Placement& miss : misses)
        if (const Proposal& proposal = (*m_solution)[miss.tile.value]; proposal.placement == miss && board.isFree(miss))
            suspects.emplace_back(proposal.confidence, miss);
    std::ranges::sort(suspects, std::greater());
    const double shareUnseen = static_cast<double>(unseen) / unknown;
    for (int rank = 0; rank < std::ssize(suspects); ++rank)
        if (const auto [confidence, miss] = suspects[rank]; rank >= unseen || 1 - confidence > confidence * shareUnseen)
            m_knownWrong.insert(miss);
    std::erase_if(misses, [&](const Placement& miss) { return !m_knownWrong.contains(miss); });
    return misses;
}

} // namespace beetledeck::jigsaw
