#pragma once

#include "games/common/random.h"
#include "games/common/settings.h"
#include "games/jigsaw/model/solution.h"
#include "games/jigsaw/model/state.h"
#include "games/jigsaw/pilot/rival_model.h"

namespace beetledeck::jigsaw {

/// A guess that could be made in this turn.
struct GuessOption {
    Placement placement;
    double confidence = 0;
    double trust = 0;      ///< the confidence, without the uncertainty about which way is up
    double share = 1;      ///< of its point that we expect to keep
    double worth = 0;      ///< the points that it is expected to earn now, with this turn's random addition
    double usualWorth = 0; ///< the same over many turns: from the trust, and with a fixed addition
    bool isSure = false;
    int queuePlace = 0; ///< a pin's place in the queue, counted from 1; 0 for a proposal
};

/// The pins, and then the proposals that the pilot may guess, in tile order. No two are in the same cell. The solution
/// may be older than the board, or null.
std::vector<GuessOption> guessOptions(const State& state, const Solution* solution, const RivalModel& rivals,
                                      const Settings& settings, Random random);

} // namespace beetledeck::jigsaw
