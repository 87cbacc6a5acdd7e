#pragma once

#include "games/common/player.h"
#include "games/roundup/model/state.h"

namespace beetledeck::roundup {

/// The pilot's figures for a view, beyond its plans.
struct Intent {
    static constexpr double likely = 0.5; ///< from this chance on, the map shows a rival's cage
    static constexpr std::size_t sitesShown = 8;

    /// A stay that the pilot has weighed.
    struct Stay {
        Cave cave;
        double coors = 0;
        int turns = 0;
    };

    int turn = -1; ///< the turn in which this was planned
    // The pilot's probabilities in that turn. It updates them in every mode; they are empty until the caves are known.
    PerCave<double> cageChance; ///< the chance that a rival's cage stood in the cave during the last move
    PerCave<double> cageRisk;   ///< the chance that a rival's cage will stand there during the coming move
    PerCave<double> trapChance; ///< the chance that rivals' blocks held the cave's coors in the last move
    std::vector<Stay> sites;    ///< the best caves to move the cage to, best first
    // A replay lacks these two.
    PerCave<double> loss;  ///< the share of the cave's coors that rivals will hold or divert in the coming move
    PerCave<double> worth; ///< what a coor that arrives is worth to the stay where the cage is
};

struct Snapshot : beetledeck::Snapshot {
    State state;
    Intent intent;

    /// False while the intent is of an earlier turn.
    bool hasFreshIntent() const;
    /// The chance that a rival's cage was in the cave during the last move. The pilot's estimate is used if it is
    /// fresh.
    double rivalCageChance(Cave cave) const;
    /// The caves in which a rival's cage was found or is likely.
    std::vector<Cave> rivalCaves() const;
    /// The chance that a CAGE would now be refused as occupied, given that only some rivals have moved in this turn.
    double refusalRisk(Cave cave) const;
    /// The pilot's ranking of the caves. The replay of a journal without notes has only those that were on offer.
    std::vector<Intent::Stay> sites() const;
    /// The coors that the pilot expects a closure to add; 0 if it makes no difference to our cage.
    double gainOf(const Operation& closure) const;
};

} // namespace beetledeck::roundup
