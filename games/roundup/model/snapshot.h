#pragma once

#include "games/common/player.h"
#include "games/roundup/model/state.h"

namespace beetledeck::roundup {

/// What the pilot means to do beyond this turn's orders.
struct Intent {
    int turn = -1;                ///< the turn in which this was planned
    std::vector<Operation> later; ///< the operations that are planned for the coming turns
    // The pilot's probabilities in that turn. It updates them in every mode; they are empty until the caves are known.
    PerCave<double> cageChance; ///< the chance that a rival's cage stood in the cave during the last move
    PerCave<double> cageRisk;   ///< the chance that a rival's cage will stand there during the coming move
    PerCave<double> trapChance; ///< the chance that rivals' blocks held the cave's coors in the last move
};

struct Snapshot : beetledeck::Snapshot {
    State state;
    Intent intent;

    /// False while the intent is of an earlier turn, and in a replay.
    bool hasFreshIntent() const;
    /// The chance that a rival's cage was in the cave during the last move. The pilot's estimate is used if it is
    /// fresh.
    double rivalCageChance(Cave cave) const;
    /// The chance that a CAGE would now be refused as occupied, given that only some rivals have moved in this turn.
    double refusalRisk(Cave cave) const;
};

} // namespace beetledeck::roundup
