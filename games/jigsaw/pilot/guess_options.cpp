#include "games/jigsaw/pilot/guess_options.h"

#include "games/jigsaw/model/hints.h"
#include "games/jigsaw/pilot/tuning.h"

#include <cmath>
#include <numbers>

namespace beetledeck::jigsaw {

std::vector<GuessOption> guessOptions(const State& state, const Solution* solution, const RivalModel& rivals,
                                      const Settings& settings, Random random)
{
    const Board& board = state.board();
    const double spread = rivals.active() ? settings.real("spread") : 0;
    const double caution = settings.real("caution");
    const auto shareOf = [&](const Placement& placement) { return 1 - caution * rivals.sharingChance(placement); };

    std::vector<GuessOption> options;
    std::set<Cell> pinnedCells;
    std::set<Tile> withheld;
    for (const Pin& pin : board.pins()) {
        const Placement& placement = pin.placement;
        const Proposal* proposal = solution ? &(*solution)[placement.tile.value] : nullptr;
        const double chance =
            proposal && proposal->placement == placement ? proposal->confidence : planTuning.unjudgedPinChance;
        const double share = shareOf(placement);
        options.push_back({placement, chance, chance, share, chance * share, chance * share, chance >= sureTrust,
                           static_cast<int>(options.size()) + 1});
        pinnedCells.insert(placement.cell);
        withheld.insert(placement.tile);
    }
    if (!solution)
        return options;
    if (!board.tableIsHandedOver()) {
        for (const auto& [tile, laid] : board.table().tiles())
            withheld.insert(tile);
    }

    const std::set<Placement> ruledOut = board.ruledOut();
    // The solution tells whether it knows which way is up, as it may be older than the first placed tile.
    double scale = 1e-6;
    for (const Proposal& proposal : *solution)
        scale = std::max<double>(scale, proposal.confidence);
    const double leastTrust = board.confirmed().empty() || scale < sureTrust ? planTuning.earlySureTrust : sureTrust;
    for (const auto& [placement, confidence] : *solution) {
        const double jitter = random.real(0, spread);
        if (!board.isFree(placement) || ruledOut.contains(placement) || withheld.contains(placement.tile) ||
            pinnedCells.contains(placement.cell))
            continue;
        const double share = shareOf(placement);
        const double trust = confidence / scale;
        // Multiples of the golden ratio fall evenly between 0 and 1.
        const double fixedJitter = spread * std::fmod(placement.cell.value * std::numbers::phi, 1.0);
        options.push_back({placement, confidence, trust, share, confidence * share + jitter,
                           trust * share + fixedJitter, trust >= leastTrust});
    }
    return options;
}

} // namespace beetledeck::jigsaw
