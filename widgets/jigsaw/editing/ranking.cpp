#include "widgets/jigsaw/editing/ranking.h"

#include "games/jigsaw/solver/seams/seams.h"
#include "widgets/jigsaw/editing/tuning.h"

#include <cmath>

namespace beetledeck::jigsaw::ui {
namespace {

/// How much better than chance the best loose tile fits the spot. Empty if no neighbour is settled.
std::optional<float> bestEvidence(const ShownBoard& shown, Spot spot)
{
    const auto evidenceOf = [&](const LaidTile& option) {
        float sum = 0;
        for (const Direction direction : allDirections) {
            if (shown.isSettled(spot.step(direction)))
                sum += shown.fit(option, direction).value_or(viewTuning.hopelessFit) - viewTuning.chanceFit;
        }
        return sum;
    };
    std::optional<float> best;
    for (const Direction direction : allDirections) {
        if (!shown.isSettled(spot.step(direction)))
            continue;
        best = best.value_or(Seams::worstFit);
        const Side facing = sideFacing(shown.shownAt(spot.step(direction)).value(), turned(direction, 2));
        int weighed = 0;
        for (const auto& partner : shown.puzzle()->seams->candidates(Seams::number(facing))) {
            const LaidTile option{Tile(partner.side / 4), spot, (static_cast<int>(direction) - partner.side) & 3};
            if (!shown.isLoose(option.tile) || shown.isRuledOut(option))
                continue;
            best = std::max(*best, evidenceOf(option));
            if (++weighed == viewTuning.partnersWeighed)
                break;
        }
    }
    return best;
}

} // namespace

std::vector<RankedTile> rankTiles(const ShownBoard& shown, Spot spot)
{
    const Grid grid = shown.grid();
    const auto cell = grid.cellAt(spot);
    // A pin can be replaced.
    if (!shown.puzzle()->seams || (!shown.isOpen(spot) && !(cell && shown.at(*cell).movable())))
        return {};
    std::vector<std::pair<Direction, float>> neighbours;
    for (const Direction direction : allDirections) {
        const auto next = grid.cellAt(spot.step(direction));
        if (shown.shownAt(spot.step(direction)))
            neighbours.emplace_back(direction,
                                    next ? std::max(shown.at(*next).trust, viewTuning.leastNeighbourTrust) : 1);
    }
    if (neighbours.empty())
        return {};

    std::vector<RankedTile> ranked;
    for (int tile = 0; tile < grid.size(); ++tile) {
        if (!shown.isLoose(Tile(tile)))
            continue;
        RankedTile best{{Tile(tile), spot}, std::numeric_limits<float>::lowest()};
        for (int turns = 0; turns < 4; ++turns) {
            RankedTile option{{Tile(tile), spot, turns}};
            for (const auto& [direction, trust] : neighbours)
                option.chance += trust * shown.fit(option.laid, direction).value_or(2 * viewTuning.hopelessFit);
            if (option.chance > best.chance && !shown.isRuledOut(option.laid))
                best = option;
        }
        ranked.push_back(best);
    }
    std::ranges::stable_sort(ranked, std::greater(), &RankedTile::chance);
    const float top = ranked.empty() ? 0 : ranked.front().chance;
    float total = 0;
    for (RankedTile& candidate : ranked)
        total += candidate.chance = std::exp(candidate.chance - top);
    for (RankedTile& candidate : ranked) {
        candidate.chance /= total;
        for (int turns = 0; turns < 4; ++turns) {
            if (shown.chance({candidate.laid.tile, spot, turns}) > shown.chance(candidate.laid))
                candidate.laid.turns = turns;
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](const RankedTile& each) { return shownChance(shown, each); });
    return ranked;
}

float shownChance(const ShownBoard& shown, const RankedTile& candidate)
{
    return shown.chance(candidate.laid).value_or(candidate.chance);
}

std::optional<Spot> nextSpotToFill(const ShownBoard& shown, Spot from)
{
    if (!shown.puzzle() || !shown.puzzle()->seams)
        return std::nullopt;
    std::set<Spot> spots;
    if (shown.table().at(from)) {
        for (const Spot member : shown.groupAround(from))
            for (const Direction direction : allDirections)
                spots.insert(member.step(direction));
    } else {
        for (int index = 0; index < shown.grid().size(); ++index)
            spots.insert(shown.grid().spot(Cell(index)));
    }

    std::optional<Spot> best;
    float bestWorth = std::numeric_limits<float>::lowest();
    for (const Spot spot : spots) {
        const auto evidence = shown.isOpen(spot) ? bestEvidence(shown, spot) : std::nullopt;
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
