#pragma once

#include "games/common/player.h"
#include "games/roundup/model/state.h"

namespace beetledeck::roundup {

/// What the pilot means to do beyond this turn's orders.
struct Intent {
    int turn = -1;                ///< when it was formed
    std::vector<Operation> later; ///< planned for the coming turns
    double expectedCatch = 0;     ///< in the coming move, if the orders are carried out and no rival interferes
    double energyValue = 0;       ///< the coors that a unit of energy must catch to be spent
    // The pilot's beliefs in that turn, which it keeps up in every mode; empty until it has seen the caves.
    PerCave<double> cageChance; ///< that a rival's cage stood in the cave during the last move
    PerCave<double> cageRisk;   ///< that one will during the coming move
    PerCave<double> trapChance; ///< that rivals' blocks held the cave's coors in the last move
};

struct Snapshot : beetledeck::Snapshot {
    State state;
    Intent intent;

    /// False while the intent is of an earlier turn, and in a replay.
    bool hasFreshIntent() const;
    /// That a rival's cage stood in the cave during the last move. The pilot knows more than the state, if it is there.
    double rivalCageChance(Cave cave) const;
    /// That a CAGE there would be refused as occupied now, when some of the rivals have moved and some have not.
    double refusalRisk(Cave cave) const;
};

} // namespace beetledeck::roundup
