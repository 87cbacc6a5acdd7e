#include "games/jigsaw/solver/assembly/local_search.h"

#include <map>
#include <numeric>

namespace beetledeck::jigsaw {
namespace {

bool isWeak(const Layout& layout, int cell)
{
    return !layout.isFixed(cell) && layout.gain(layout.at(cell), cell) < assemblyTuning.search.weakGain;
}

} // namespace

std::vector<int> weakCells(const Layout& layout)
{
    std::vector<int> cells;
    for (int cell = 0; cell < layout.size(); ++cell)
        if (isWeak(layout, cell))
            cells.push_back(cell);
    return cells;
}

LocalSearch::LocalSearch(Layout& layout, Random& random) : m_layout(layout), m_random(random), m_filler(layout, random)
{
}

void LocalSearch::sweep(double effort, const Progress& progress)
{
    if (m_layout.size() == 1)
        return;
    allowWork();
    moveSegments(m_random.real(assemblyTuning.search.movedBonds.low, assemblyTuning.search.movedBonds.high), progress);
    refillSmallSegments(
        m_random.real(assemblyTuning.search.refilledBonds.low, assemblyTuning.search.refilledBonds.high),
        m_random.between(1, assemblyTuning.search.largestRefilled));
    const std::vector<int> weak = weakCells(m_layout);
    swapTiles(weak);
    allowWork();
    for (int trial = 0; trial < effort * weak.size() && !shouldStop(progress); ++trial)
        if (const int cell = m_random.pick(weak); isWeak(m_layout, cell))
            refillPatch(cell);
}

/// Limits the next kind of move, because with blank or noisy tiles every cell is weak and no trial helps.
void LocalSearch::allowWork()
{
    m_workLimit = m_filler.work() +
                  assemblyTuning.search.workPerTile * std::max(m_layout.size(), assemblyTuning.search.smallPuzzle);
}

void LocalSearch::improveAround(const std::vector<int>& cells, int trials)
{
    swapTiles(cells);
    for (int trial = 0; trial < trials && !cells.empty(); ++trial)
        refillPatch(m_random.pick(cells));
}

/// Refills the holes, and undoes the move if the score is below `before`. Returns true if it is above `before`.
bool LocalSearch::refillOrUndo(double before, float noise)
{
    if (m_filler.refill(noise, before))
        m_layout.keep();
    else
        m_layout.undo();
    return m_layout.score() > before;
}

void LocalSearch::swapTiles(const std::vector<int>& cells)
{
    for (const int cell : cells) {
        if (m_layout.isFixed(cell))
            continue;
        float bestGain = 0;
        Piece best;
        // A swap that raises the score improves at least one of its two cells, so other pieces need not be tried here.
        const float ownGain = m_layout.gain(m_layout.at(cell), cell);
        const auto weigh = [&](Piece piece) {
            if (m_layout.isFixed(m_layout.cellOf(piece.tile())) || m_layout.gain(piece, cell, ownGain) < ownGain)
                return;
            if (const float gain = m_layout.swapGain(piece, cell, bestGain); gain > bestGain) {
                bestGain = gain;
                best = piece;
            }
        };
        for (int direction = 0; direction < 4; ++direction) {
            weigh(m_layout.at(cell).turned(direction));
            const auto candidates = m_layout.candidatesFrom(cell, direction);
            for (const Candidate& candidate :
                 candidates.first(std::min<int>(assemblyTuning.search.swapsPerSide, candidates.size())))
                weigh(Piece::showing(candidate.side, direction));
        }
        if (best)
            m_layout.swapIn(best, cell);
        m_layout.keep();
    }
}

void LocalSearch::replace(int cell)
{
    std::pair best(0.F, m_layout.at(cell));
    for (Piece piece{0}; piece.tile() < m_layout.size(); ++piece.code)
        if (!m_layout.isFixed(m_layout.cellOf(piece.tile())))
            best = std::max(best, {m_layout.swapGain(piece, cell, best.first), piece});
    m_layout.swapIn(best.second, cell);
    m_layout.keep();
}

void LocalSearch::refillPatch(int centre)
{
    const double before = m_layout.score();
    const int width = m_random.between(1, assemblyTuning.search.widestPatch);
    const int height = m_random.between(1, assemblyTuning.search.widestPatch);
    const Spot corner{m_layout.spot(centre).x - m_random.below(width),
                      m_layout.spot(centre).y - m_random.below(height)};
    std::vector<int> removed;
    for (int index = 0; index < width * height; ++index)
        if (const int cell = m_layout.cellAt({corner.x + index % width, corner.y + index / width});
            cell != Layout::nowhere && !m_layout.isFixed(cell))
            removed.push_back(cell);
    if (removed.empty())
        return;

    // The right tiles may lie anywhere, so also remove some weak tiles that are on the neighbours' shortlists.
    const int patchSize = static_cast<int>(removed.size());
    for (int pull = 0; pull < assemblyTuning.search.pullsPerCell * patchSize + 2; ++pull) {
        const int direction = m_random.below(4);
        const auto candidates = m_layout.candidatesFrom(removed[m_random.below(patchSize)], direction);
        if (candidates.empty())
            continue;
        const int rank =
            m_random.below(1 + m_random.below(std::min<int>(candidates.size(), assemblyTuning.search.pulledRanks)));
        if (const int cell = m_layout.cellOf(candidates[rank].side / 4); isWeak(m_layout, cell))
            removed.push_back(cell);
    }
    for (const int cell : removed)
        m_layout.take(cell);
    // A slightly worse result is sometimes kept, which lets the search leave a local optimum.
    const double allowance = -std::log(1 - m_random.real());
    refillOrUndo(before - allowance, m_random.real(0, assemblyTuning.search.mostPatchNoise));
}

void LocalSearch::refillSmallSegments(float leastBond, int largest)
{
    const double before = m_layout.score();
    for (const std::vector<int>& segment : Segments(m_layout, leastBond).cells)
        if (std::ssize(segment) <= largest)
            for (const int cell : segment)
                m_layout.take(cell);
    refillOrUndo(before, m_random.real());
}

void LocalSearch::shiftPicture()
{
    std::vector<int> cells(m_layout.size());
    std::iota(cells.begin(), cells.end(), 0);
    for (int direction = 0; direction < 4; ++direction) {
        for (bool helped = true; helped;) {
            const double before = m_layout.score();
            moveRigidly(m_layout, cells, {0, Spot().step(direction)});
            helped = refillOrUndo(before + 1, 0);
        }
    }
}

void LocalSearch::moveSegments(float leastBond, const Progress& progress)
{
    const Segments segments(m_layout, leastBond);
    const bool anchored = std::ranges::count(segments.ofCell, -1) > 0;
    const std::vector<Piece> asSegmented = m_layout.pieces();
    for (const std::vector<int>& cells : segments.cells) {
        const auto untouched = [&](int cell) { return m_layout.at(cell) == asSegmented[cell]; };
        if (shouldStop(progress) || cells.size() == 1 || (!anchored && 2 * std::ssize(cells) > m_layout.size()) ||
            !std::ranges::all_of(cells, untouched))
            continue;
        for (const Motion motion : promisingMotions(cells, segments)) {
            const double before = m_layout.score();
            moveRigidly(m_layout, cells, motion);
            clearBorder(cells, motion, asSegmented);
            if (refillOrUndo(before + 0.01, 0))
                break;
        }
    }
}

/// Removes the weak tiles that fit a moved segment badly, because they were chosen for their previous neighbours.
void LocalSearch::clearBorder(const std::vector<int>& cells, Motion motion, const std::vector<Piece>& before)
{
    std::vector<int> rim;
    for (const int cell : cells) {
        const int target = m_layout.cellAt(motion(m_layout.spot(cell)));
        if (target == Layout::nowhere || !m_layout.at(target))
            continue;
        for (int direction = 0; direction < 4; ++direction) {
            const int next = m_layout.neighbour(target, direction);
            if (next != Layout::nowhere && m_layout.at(next) == before[next] &&
                m_layout.seam(target, direction) < assemblyTuning.search.badRimSeam && isWeak(m_layout, next))
                rim.push_back(next);
        }
    }
    for (const int cell : rim)
        m_layout.take(cell);
}

std::vector<Motion> LocalSearch::promisingMotions(const std::vector<int>& cells, const Segments& segments) const
{
    const int segment = segments.ofCell[cells.front()];
    std::map<Motion, float> votes;
    for (const int cell : cells) {
        const Piece piece = m_layout.at(cell);
        for (int direction = 0; direction < 4; ++direction) {
            const int next = m_layout.neighbour(cell, direction);
            if (next != Layout::nowhere && segments.ofCell[next] == segment)
                continue;
            const int side = piece.side(direction);
            int left = assemblyTuning.search.votesPerSide;
            for (const auto [partner, fit] : m_layout.seams().candidates(side)) {
                if (left-- == 0 || fit < assemblyTuning.search.leastVotingFit)
                    break;
                const int host = m_layout.cellOf(partner / 4);
                const int facing = (partner + m_layout.at(host).turns()) & 3;
                const int target = m_layout.neighbour(host, facing);
                if (segments.ofCell[host] == segment || target == Layout::nowhere || m_layout.isFixed(target))
                    continue;
                const Motion motion = Motion::taking(piece, m_layout.spot(cell), Piece::showing(side, opposite(facing)),
                                                     m_layout.spot(target));
                if (const float better = fit - m_layout.seam(host, facing); motion != Motion() && better > -1)
                    votes[motion] += fit - assemblyTuning.search.leastVotingFit;
            }
        }
    }
    std::vector<std::pair<float, Motion>> ranked;
    ranked.reserve(votes.size());
    for (const auto& [motion, weight] : votes)
        ranked.emplace_back(weight * m_random.real(assemblyTuning.search.leastVoteFactor, 1), motion);
    std::ranges::sort(ranked, std::greater());
    std::vector<Motion> motions;
    for (int rank = 0; rank < std::min<int>(ranked.size(), assemblyTuning.search.mostMotions); ++rank)
        motions.push_back(ranked[rank].second);
    return motions;
}

} // namespace beetledeck::jigsaw
