#include "games/jigsaw/solver/assembly/assembly.h"

#include "games/jigsaw/solver/assembly/local_search.h"

#include <optional>

namespace beetledeck::jigsaw {
namespace {

/// The shifts along one axis that keep nearly the most pieces inside the frame. The best comes first: the one at which
/// the sides that touch the frame are likeliest to be frame sides.
struct Shifts {
    Shifts(const Seams& seams, Grid frame, const std::vector<PlacedPiece>& pieces, int turns, bool vertical)
    {
        const int length = vertical ? frame.rows : frame.columns;
        const int backwards = vertical ? 0 : 3;
        const auto coordinate = [&](const PlacedPiece& placed) {
            const Spot spot = placed.spot.turned(turns);
            return vertical ? spot.y : spot.x;
        };
        const auto [lowest, highest] = std::ranges::minmax(pieces, {}, coordinate);
        const auto [least, most] = std::minmax({-coordinate(lowest), length - 1 - coordinate(highest)});
        std::vector<std::pair<float, int>> ranked;
        for (int shift = least - 1; shift <= most + 1; ++shift) {
            int lost = 0;
            float value = 0;
            for (const PlacedPiece& placed : pieces) {
                const int at = coordinate(placed) + shift;
                const Piece piece = placed.piece.turned(turns);
                lost += at < 0 || at >= length;
                value += at == 0 ? seams.frameFit(piece.side(backwards)) - assemblyTuning.frame.usualFrameFit : 0;
                value += at == length - 1
                             ? seams.frameFit(piece.side(opposite(backwards))) - assemblyTuning.frame.usualFrameFit
                             : 0;
            }
            leastLost = std::min(leastLost, lost);
            ranked.emplace_back(value - assemblyTuning.frame.pieceWorth * lost, shift);
        }
        std::ranges::sort(ranked, std::greater());
        for (const auto& [value, shift] : ranked)
            if (std::ssize(values) < assemblyTuning.frame.mostShifts &&
                value > ranked.front().first - assemblyTuning.frame.pieceWorth * length)
                values.push_back(shift);
    }

    std::vector<int> values;
    int leastLost = mostTiles;
};

} // namespace

Layout placeInFrame(const Seams& seams, Grid frame, const std::vector<PlacedPiece>& pieces, bool mayTurn,
                    Random& random, const Progress& progress)
{
    std::optional<Layout> best;
    const auto scoreOf = [&](Motion motion) {
        Layout layout(seams, frame);
        for (const auto& [piece, spot] : pieces)
            if (const int cell = layout.cellAt(motion(spot)); cell != Layout::nowhere)
                layout.put(piece.turned(motion.turns), cell);
        HoleFiller(layout, random).fillAll();
        layout.keep();
        if (!best || layout.score() > best->score())
            best = layout;
        return layout.score();
    };
    const Shifts across[] = {{seams, frame, pieces, 0, false}, {seams, frame, pieces, 1, false}};
    const Shifts down[] = {{seams, frame, pieces, 0, true}, {seams, frame, pieces, 1, true}};
    const auto lost = [&](int turns) { return across[turns].leastLost + down[turns].leastLost; };
    for (int turns = 0; turns < (mayTurn && frame.columns != frame.rows ? 2 : 1); ++turns) {
        if (mayTurn && lost(turns) > lost(1 - turns) + std::ssize(pieces) / assemblyTuning.frame.piecesPerLoss)
            continue;
        std::pair bestRow(-1e300, 0);
        for (const int y : down[turns].values)
            if (!best || !progress.cancelled())
                bestRow = std::max(bestRow, {scoreOf({turns, {across[turns].values.front(), y}}), y});
        for (const int x : std::span(across[turns].values).subspan(1))
            if (!progress.cancelled())
                scoreOf({turns, {x, bestRow.second}});
    }
    return *best;
}

Layout assemble(const Seams& seams, std::uint64_t seed, int sweeps, Stage stage)
{
    if (seams.grid().size() > assemblyTuning.search.smallPuzzle && !seams.hasClues()) {
        Layout layout(seams);
        Random random(seed);
        HoleFiller(layout, random).fillAll();
        layout.keep();
        stage.report(1);
        return layout;
    }
    constexpr int attempts = 2; // not the number of cores: a seed must give the same result everywhere
    const int generations = 1 + sweeps / assemblyTuning.frame.sweepsAGeneration;
    std::optional<Layout> best;
    for (int generation = 0; generation < generations; ++generation) {
        const Stage part = stage.part(static_cast<double>(generation) / generations, (generation + 1.0) / generations);
        const bool isSettled =
            best && assemblyTuning.frame.cellsPerWeakCell * std::ssize(weakCells(*best)) < best->size();
        std::vector<Layout> layouts(attempts, best.value_or(Layout(seams)));
        forEachInParallel(attempts, {stage.progress, part.from, part.from}, [&](int attempt) {
            Random random = Random::keyed(seed, generation * attempts + attempt);
            Layout& layout = layouts[attempt];
            // The first attempt continues from the best layout so far. The others rebuild it from its firmly joined
            // parts.
            if (!best || (attempt > 0 && !isSettled))
                layout = placeInFrame(seams, seams.grid(),
                                      largestFragment(seams, best ? &*best : nullptr, random, part.part(0, 0.3)),
                                      seams.allowsTurns(1), random, stage.progress);
            LocalSearch search(layout, random);
            for (int sweep = 0; sweep < sweeps / generations; ++sweep) {
                part.part(0.3, 1).report(static_cast<double>(sweep) * generations / sweeps);
                if (sweep == 1 && !isSettled)
                    search.shiftPicture();
                search.sweep(1, stage.progress);
            }
        });
        const double before = best ? best->score() : HoleFiller::anyScore;
        best = std::ranges::max(layouts, {}, &Layout::score);
        // A picture with hardly any weak cell seldom gains from further sweeps once some have gained nothing.
        if (isSettled && best->score() <= before)
            break;
    }
    stage.report(1);
    return *best;
}

} // namespace beetledeck::jigsaw
