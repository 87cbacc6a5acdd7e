#include "widgets/jigsaw/ranking.h"

#include "games/jigsaw/solver/seams/seams.h"
#include "widgets/jigsaw/tuning.h"

#include <cmath>

namespace beetledeck::jigsaw::ui {
namespace {

/// How much better than chance the best loose tile fits the spot. Empty if no neighbour is settled.
std::optional<float> bestEvidence(const Layout& layout, Spot spot)
{
    const auto evidenceOf = [&](const LaidTile& option) {
        float sum = 0;
        for (const Direction direction : allDirections) {
            if (layout.isSettled(spot.step(direction)))
                sum += layout.fit(option, direction).value_or(viewTuning.hopelessFit) - viewTuning.chanceFit;
        }
        return sum;
    };
    std::optional<float> best;
    for (const Direction direction : allDirections) {
        if (!layout.isSettled(spot.step(direction)))
            continue;
        best = best.value_or(Seams::worstFit);
        const Side facing = sideFacing(layout.shownAt(spot.step(direction)).value(), turned(direction, 2));
        int weighed = 0;
        for (const auto& partner : layout.puzzle()->seams->candidates(Seams::number(facing))) {
            const LaidTile option{Tile(partner.side / 4), spot, (static_cast<int>(direction) - partner.side) & 3};
            if (!layout.isLoose(option.tile) || layout.isRuledOut(option))
                continue;
            best = std::max(*best, evidenceOf(option));
            if (++weighed == viewTuning.partnersWeighed)
                break;
        }
    }
    return best;
}

} // namespace

std::vector<Candidate> rankTiles(const Layout& layout, Spot spot)
{
    const Grid grid = layout.grid();
    const auto cell = grid.cellAt(spot);
    // A pin can be replaced.
    if (!layout.puzzle()->seams || (!layout.isOpen(spot) && !(cell && layout.at(*cell).movable())))
        return {};
    std::vector<std::pair<Direction, float>> neighbours;
    for (const Direction direction : allDirections) {
        const auto next = grid.cellAt(spot.step(direction));
        if (layout.shownAt(spot.step(direction)))
            neighbours.emplace_back(direction,
                                    next ? std::max(layout.at(*next).trust, viewTuning.leastNeighbourTrust) : 1);
    }
    if (neighbours.empty())
        return {};

    std::vector<Candidate> ranked;
    for (int tile = 0; tile < grid.size(); ++tile) {
        if (!layout.isLoose(Tile(tile)))
            continue;
        Candidate best{{Tile(tile), spot}, std::numeric_limits<float>::lowest()};
        for (int turns = 0; turns < 4; ++turns) {
            Candidate option{{Tile(tile), spot, turns}};
            for (const auto& [direction, trust] : neighbours)
                option.chance += trust * layout.fit(option.laid, direction).value_or(2 * viewTuning.hopelessFit);
            if (option.chance > best.chance && !layout.isRuledOut(option.laid))
                best = option;
        }
        ranked.push_back(best);
    }
    std::ranges::stable_sort(ranked, std::greater(), &Candidate::chance);
    const float top = ranked.empty() ? 0 : ranked.front().chance;
    float total = 0;
    for (Candidate& candidate : ranked)
        total += candidate.chance = std::exp(candidate.chance - top);
    for (Candidate& candidate : ranked) {
        candidate.chance /= total;
        for (int turns = 0; turns < 4; ++turns) {
            if (layout.chance({candidate.laid.tile, spot, turns}) > layout.chance(candidate.laid))
                candidate.laid.turns = turns;
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](const Candidate& each) { return shownChance(layout, each); });
    return ranked;
}

float shownChance(const Layout& layout, const Candidate& candidate)
{
    return layout.chance(candidate.laid).value_or(candidate.chance);
}

std::optional<Spot> usefulSpot(const Layout& layout, Spot from)
{
    if (!layout.puzzle() || !layout.puzzle()->seams)
        return std::nullopt;
    std::set<Spot> spots;
    if (layout.table().at(from)) {
        for (const Spot member : layout.groupAround(from))
            for (const Direction direction : allDirections)
                spots.insert(member.step(direction));
    } else {
        for (int index = 0; index < layout.grid().size(); ++index)
            spots.insert(layout.grid().spot(Cell(index)));
    }

    std::optional<Spot> best;
    float bestWorth = std::numeric_limits<float>::lowest();
    for (const Spot spot : spots) {
        const auto evidence = layout.isOpen(spot) ? bestEvidence(layout, spot) : std::nullopt;
        if (!evidence)
            continue;
        const int steps = std::abs(spot.x - from.x) + std::abs(spot.y - from.y);
        if (const float worth = *evidence - viewTuning.stepCost * static_cast<float>(steps); worth > bestWorth) {
            bestWorth = worth;
            best = spot;
        }
    }
    return best;
}

} // namespace beetledeck::jigsaw::ui
