#include "widgets/jigsaw/shown_board.h"

#include "games/jigsaw/solver/seams/seams.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::jigsaw::ui {
namespace {

/// A seam this improbable, or worse, is simply wrong.
constexpr float hopelessFit = -9;

} // namespace

Layout::Layout(std::shared_ptr<const Snapshot> snapshot, bool withProposals) : m_snapshot(std::move(snapshot))
{
    if (!puzzle())
        return;
    m_grid = puzzle()->grid;
    m_slots.resize(m_grid.size());
    m_loose.assign(m_grid.size(), true);
    m_ruledOut = board().rejected();
    m_ruledOut.insert(board().refuted().begin(), board().refuted().end());

    const auto put = [&](Slot::Kind kind, const Placement& placement, float confidence, int queuePlace) {
        m_slots[placement.cell.value] = {kind, placement, confidence, queuePlace};
        m_loose[placement.tile.value] = kind == Slot::Kind::Proposed;
    };
    for (const Confirmation& confirmation : board().confirmed())
        put(Slot::Kind::Confirmed, confirmation.placement, 1, 0);
    int queuePlace = 0;
    for (const Pin& pin : board().pins())
        put(Slot::Kind::Pinned, pin.placement, 1, ++queuePlace);
    if (withProposals && m_snapshot->solution) {
        for (const auto& [placement, confidence] : *m_snapshot->solution) {
            if (isLoose(placement.tile) && !at(placement.cell).filled() && !isRuledOut(placement))
                put(Slot::Kind::Proposed, placement, confidence, 0);
        }
    }
    for (const Placement& placement : m_ruledOut)
        m_slots[placement.cell.value].refutations += board().isFree(placement) ? 1 : 0;
}

std::optional<Cell> Layout::cellAt(QPoint point) const
{
    return m_grid.contains(point.x(), point.y()) ? std::optional(Cell(m_grid.index(point.x(), point.y())))
                                                 : std::nullopt;
}

std::optional<float> Layout::seam(const Placement& placement, Direction direction) const
{
    const auto fit = logFit(placement, direction);
    return fit ? std::optional(std::clamp(1 - *fit / hopelessFit, 0.0F, 1.0F)) : std::nullopt;
}

std::vector<Candidate> Layout::rank(Cell cell) const
{
    const auto hasNeighbour = [&](Direction direction) {
        const auto neighbour = m_grid.neighbour(cell, direction);
        return neighbour && at(*neighbour).filled();
    };
    if (!puzzle()->seams || at(cell).kind == Slot::Kind::Confirmed || std::ranges::none_of(allDirections, hasNeighbour))
        return {};

    std::vector<Candidate> ranked;
    for (int tile = 0; tile < m_grid.size(); ++tile) {
        if (!m_loose[tile])
            continue;
        Candidate best{{Tile(tile), cell}, -1e6};
        for (int turns = 0; turns < 4; ++turns) {
            Candidate option{{Tile(tile), cell, turns}};
            for (const Direction direction : allDirections) {
                // A neighbour that is only proposed counts as far as it is trusted.
                if (hasNeighbour(direction)) {
                    const float trust = std::max(at(*m_grid.neighbour(cell, direction)).confidence, 0.2F);
                    option.chance += trust * logFit(option.placement, direction).value_or(2 * hopelessFit);
                }
            }
            if (option.chance > best.chance && !isRuledOut(option.placement))
                best = option;
        }
        ranked.push_back(best);
    }
    std::ranges::stable_sort(ranked, std::greater(), &Candidate::chance);
    const float top = ranked.empty() ? 0 : ranked.front().chance;
    float total = 0;
    for (Candidate& candidate : ranked)
        total += candidate.chance = std::exp(candidate.chance - top);
    for (Candidate& candidate : ranked)
        candidate.chance /= total;
    return ranked;
}

std::set<Cell> Layout::groupAround(Cell cell) const
{
    std::set<Cell> group{cell};
    std::vector<Cell> open;
    if (at(cell).movable())
        open.push_back(cell);
    while (!open.empty()) {
        const Slot& slot = at(open.back());
        open.pop_back();
        for (const Direction direction : allDirections) {
            const auto next = m_grid.neighbour(slot.placement.cell, direction);
            if (next && at(*next).movable() && !group.contains(*next) && seam(slot.placement, direction) >= goodSeam) {
                group.insert(*next);
                open.push_back(*next);
            }
        }
    }
    return group;
}

std::optional<float> Layout::logFit(const Placement& placement, Direction direction) const
{
    const auto neighbour = m_grid.neighbour(placement.cell, direction);
    if (!puzzle()->seams || !neighbour || !at(*neighbour).filled() || at(*neighbour).placement.tile == placement.tile)
        return std::nullopt;
    return puzzle()->seams->fit(sideFacing(placement, direction),
                                sideFacing(at(*neighbour).placement, turned(direction, 2)));
}

} // namespace beetledeck::jigsaw::ui
