#include "games/jigsaw/solver/solver.h"

#include "games/jigsaw/solver/assembly/local_search.h"

#include <set>

namespace beetledeck::jigsaw {
namespace {

bool holds(const Layout& layout, const Placement& placement)
{
    return layout.at(placement.cell.value) == Piece::of(placement);
}

bool liesIn(const Placement& placement, Grid grid)
{
    return placement.tile.value >= 0 && placement.tile.value < grid.size() && placement.cell.value >= 0 &&
           placement.cell.value < grid.size();
}

/// The confirmed placements, then the pins that nothing contradicts.
std::vector<Placement> fixedPlacements(const Constraints& constraints, Grid grid)
{
    std::vector<Placement> fixed;
    std::vector<bool> tileTaken(grid.size());
    std::vector<bool> cellTaken(grid.size());
    const auto add = [&](const Placement& placement) {
        if (!liesIn(placement, grid) || tileTaken[placement.tile.value] || cellTaken[placement.cell.value])
            return;
        tileTaken[placement.tile.value] = cellTaken[placement.cell.value] = true;
        fixed.push_back(placement);
    };
    std::ranges::for_each(constraints.confirmed, add);
    for (const Placement& pin : constraints.pinned)
        if (std::ranges::find(constraints.refuted, pin) == constraints.refuted.end())
            add(pin);
    return fixed;
}

std::vector<int> looseCells(const Layout& layout)
{
    std::vector<int> cells;
    for (int cell = 0; cell < layout.size(); ++cell)
        if (!layout.isFixed(cell))
            cells.push_back(cell);
    return cells;
}

/// Replaces a sorted list. Returns true if the new list still contains every item of the old one.
template <class Item>
bool updateKeepsAll(std::vector<Item>& list, std::vector<Item> replacement)
{
    std::ranges::sort(replacement);
    const std::vector<Item> before = std::exchange(list, std::move(replacement));
    return std::ranges::includes(list, before);
}

int sweepsFor(Grid grid)
{
    return std::clamp<int>(assemblyTuning.search.sweptTiles / grid.size(), assemblyTuning.search.fewestSweeps,
                           assemblyTuning.search.mostSweeps);
}

} // namespace

Solver::Solver(std::shared_ptr<const Seams> seams, std::uint64_t seed)
    : m_seams(std::move(seams)), m_random(seed), m_sweepsLeft(sweepsFor(m_seams->grid()))
{
}

Solution Solver::solve(const Constraints& constraints, Progress& progress)
{
    return advance(constraints, m_sweepsLeft, progress);
}

Solution Solver::draft(const Constraints& constraints, Progress& progress)
{
    const int sweeps = std::max(assemblyTuning.search.tilesSweptInDraft / m_seams->grid().size(), 1);
    return advance(constraints, std::min(sweeps, m_sweepsLeft), progress);
}

Solution Solver::advance(const Constraints& constraints, int sweeps, Progress& progress)
{
    const std::vector<Placement> fixed = fixedPlacements(constraints, m_seams->grid());
    std::vector<Placement> refuted = constraints.refuted;
    std::erase_if(refuted, [&](const Placement& placement) { return !liesIn(placement, m_seams->grid()); });

    const auto improve = [&](Layout& layout) {
        for (; sweeps > 0; --sweeps, --m_sweepsLeft)
            LocalSearch(layout, m_random).sweep(1, progress);
    };
    if (!m_assembled) {
        m_layout = m_assembled = assemble(*m_seams, m_random.next(), sweeps, Stage{progress, 0, 0.95});
        m_assembledConfidences = confidences(*m_assembled, {});
        m_sweepsLeft -= std::exchange(sweeps, 0);
    } else if (fixed.empty() && refuted.size() >= m_missesToReassemble) {
        reassemble(progress);
        m_missesToReassemble = 2 * refuted.size();
    } else if (fixed.empty() && sweeps > 0) {
        improve(*m_assembled);
        m_assembledConfidences = confidences(*m_assembled, {});
    }

    // The effect of a single constraint cannot be undone, so start again if any was removed.
    const bool keepsFixed = updateKeepsAll(m_fixed, fixed);
    const bool keepsJoins = updateKeepsAll(m_joins, joinsOf(constraints.fragments));
    if (!updateKeepsAll(m_refuted, refuted) || !keepsFixed || !keepsJoins)
        m_layout = m_assembled;

    const auto pose = fixed.empty() ? std::optional(choosePose(refuted)) : std::nullopt;
    applyPlacements(fixed, refuted, progress);
    placeFragments(constraints.fragments, progress);
    improve(*m_layout);

    std::vector<int> anchors;
    for (const Placement& placement : fixedPlacements({.confirmed = constraints.confirmed}, m_seams->grid()))
        anchors.push_back(placement.cell.value);
    const std::vector<float> byCell = pose ? posedConfidences(*pose) : confidences(*m_layout, anchors);
    Solution solution;
    for (int tile = 0; tile < m_layout->size(); ++tile) {
        const int cell = m_layout->cellOf(tile);
        solution.push_back({{Tile(tile), Cell(cell), m_layout->at(cell).turns()}, byCell[cell]});
    }
    progress.report(1);
    return solution;
}

/// Assembles the picture anew and keeps the better result. After several wrong poses, the assembly may be at fault.
void Solver::reassemble(Progress& progress)
{
    Layout other = assemble(*m_seams, m_random.next(), sweepsFor(m_seams->grid()), Stage{progress, 0, 0.95});
    if (other.score() <= m_assembled->score())
        return;
    m_assembledConfidences = confidences(other, {});
    m_assembled = std::move(other);
}

/// Tiles that were filled into the gaps after the move get a confidence of 0: guessing one would not test the pose.
std::vector<float> Solver::posedConfidences(const Pose& pose) const
{
    std::vector<float> byCell(m_layout->size());
    for (int from = 0; from < m_layout->size(); ++from) {
        const int cell = m_layout->cellAt(pose.motion(m_layout->spot(from)));
        if (cell != Layout::nowhere && m_layout->at(cell) == m_assembled->at(from).turned(pose.motion.turns))
            byCell[cell] = static_cast<float>(pose.probability * m_assembledConfidences[from]);
    }
    return byCell;
}

Pose Solver::choosePose(const std::vector<Placement>& refuted)
{
    const Pose pose = likeliestPose(*m_assembled, m_assembledConfidences, refuted);
    m_layout = m_assembled;
    moveRigidly(*m_layout, looseCells(*m_layout), pose.motion);
    HoleFiller(*m_layout, m_random).refill(0);
    m_layout->keep();
    return pose;
}

void Solver::applyPlacements(const std::vector<Placement>& fixed, const std::vector<Placement>& refuted,
                             Progress& progress)
{
    Layout& layout = *m_layout;
    layout.clearPenalties();
    for (int cell = 0; cell < layout.size(); ++cell)
        layout.setFixed(cell, false);
    std::vector<int> disturbed;
    for (const Placement& placement : refuted) {
        layout.penalise(Piece::of(placement), placement.cell.value, Layout::banCost);
        if (holds(layout, placement))
            disturbed.push_back(placement.cell.value);
    }

    std::ranges::copy(fix(fixed, true, progress), std::back_inserter(disturbed));
    if (disturbed.empty() || layout.size() == 1)
        return;

    LocalSearch search(layout, m_random);
    constexpr double quicklySweptTiles = assemblyTuning.constraints.quicklySweptTiles;
    search.improveAround(disturbed, assemblyTuning.constraints.localTrials);
    // Without a fixed tile, a sweep could slide the picture out of the pose that is to be tested.
    const int sweeps = fixed.empty() ? 0 : layout.size() > 3 * quicklySweptTiles ? 1 : 2;
    for (int sweep = 0; sweep < sweeps; ++sweep)
        search.sweep(std::min(1.0, quicklySweptTiles / layout.size()), progress);
    for (const Placement& placement : refuted)
        if (holds(layout, placement) && !layout.isFixed(placement.cell.value))
            search.replace(placement.cell.value);
}

/// A fragment has no position of its own, so each is fixed where the score is highest, until the next call.
void Solver::placeFragments(std::vector<TableFragment> fragments, Progress& progress)
{
    std::erase_if(fragments, [](const TableFragment& fragment) { return fragment.size() < 2; });
    // Fragments with a fixed tile come first, and then the larger ones, because they have the fewest possible places.
    std::ranges::stable_sort(fragments, std::greater(), [&](const TableFragment& fragment) {
        const auto isFixed = [&](const LaidTile& laid) { return m_layout->isFixed(m_layout->cellOf(laid.tile.value)); };
        return std::pair(std::ranges::any_of(fragment, isFixed), fragment.size());
    });
    std::vector<int> disturbed;
    for (const TableFragment& fragment : fragments) {
        const auto places = placesFor(*m_layout, fragment, assemblyTuning.constraints.placesTried);
        const std::vector<Placement>* best = &places.front();
        if (places.size() > 1) {
            const Layout before = *m_layout;
            std::pair<std::size_t, double> bestMerit(0, HoleFiller::anyScore);
            for (const std::vector<Placement>& place : places) {
                fix(place, false, progress);
                if (const std::pair merit(place.size(), m_layout->score()); merit > bestMerit) {
                    bestMerit = merit;
                    best = &place;
                }
                m_layout = before;
            }
        }
        std::ranges::copy(fix(*best, false, progress), std::back_inserter(disturbed));
    }
    if (!disturbed.empty())
        LocalSearch(*m_layout, m_random).improveAround(disturbed, assemblyTuning.constraints.localTrials);
}

std::vector<int> Solver::fix(const std::vector<Placement>& placements, bool mayMovePicture, Progress& progress)
{
    Layout& layout = *m_layout;
    int settled = 0;
    for (const Placement& placement : placements) {
        layout.setFixed(placement.cell.value, holds(layout, placement));
        settled += holds(layout, placement);
    }
    std::vector<int> disturbed;
    for (const Placement& placement : placements) {
        if (!holds(layout, placement)) {
            progress.report(progress.share());
            disturbed.push_back(placement.cell.value);
            disturbed.push_back(layout.cellOf(placement.tile.value));
            moveTileTo(placement, settled++ == 0 && mayMovePicture);
        }
        layout.setFixed(placement.cell.value, true);
    }
    return disturbed;
}

/// Tries moving the tile alone, with its firmly joined neighbours, and with the whole picture. The best score wins.
void Solver::moveTileTo(const Placement& placement, bool isFirst)
{
    Layout& layout = *m_layout;
    const int from = layout.cellOf(placement.tile.value);
    const int home = placement.cell.value;
    const Motion motion = Motion::taking(layout.at(from), layout.spot(from), Piece::of(placement), layout.spot(home));
    std::set<std::vector<int>> groups{{from}};
    for (const float leastBond : assemblyTuning.constraints.groupBonds) {
        const Segments segments(layout, leastBond);
        groups.insert(segments.cells[segments.ofCell[from]]);
    }
    if (isFirst)
        groups.insert(looseCells(layout));

    HoleFiller filler(layout, m_random);
    double bestScore = HoleFiller::anyScore;
    std::vector<std::pair<int, Piece>> best;
    for (const std::vector<int>& group : groups) {
        moveRigidly(layout, group, motion);
        if (layout.at(home) != Piece::of(placement)) { // it was refuted before it was confirmed
            layout.take(home);
            layout.put(Piece::of(placement), home);
        }
        if (filler.refill(0, bestScore)) {
            bestScore = layout.score();
            best.clear();
            for (const auto& [cell, before] : layout.changes())
                best.emplace_back(cell, layout.at(cell));
        }
        layout.undo();
    }
    for (const auto& [cell, piece] : best)
        layout.take(cell);
    for (const auto& [cell, piece] : best)
        if (!layout.at(cell))
            layout.put(piece, cell);
    layout.keep();
}

} // namespace beetledeck::jigsaw
