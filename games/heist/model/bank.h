#pragma once

#include "games/heist/beliefs/money.h"
#include "games/heist/beliefs/security.h"
#include "games/heist/model/protocol.h"

namespace beetledeck::heist {

/// What our visits have taught us about one bank.
struct Bank {
    Cell cell;
    int leastSecurity = 0;
    int mostSecurity = highestSecurity; ///< an upper bound as of the last robbery; it may have risen since
    int lastVisit = 0;                  ///< the turn of the last attempt, or else of its discovery
    int attempts = 0;
    int takings = 0;

    std::optional<int> lastRobbed;
    int moneyLeft = 0;
    std::optional<int> lastFull; ///< the last turn in which it was found full; reset if its limit rises
    /// The last turn in which it had grown by just `knownGain` a turn; reset if its gain rises.
    std::optional<int> lastGainCheck;
    int knownGain = 0;
    bool securityRose = false; ///< a dexterity that once opened it has failed, and it has not been opened since
    SecurityBelief security;
    MoneyBelief money;
    Prior prior;

    /// Records an attempt to rob the bank. `haul` is empty if the attempt failed.
    void learn(int turn, int dexterity, std::optional<Haul> haul);

    /// Whether finding so much money shows a gain above `knownGain`. It is empty if the robbery cannot tell, because no
    /// gain is known, the limit would hide a rise, or a rival has been there.
    std::optional<bool> showsHigherGain(int turn, int found) const;

    /// Every estimate for a given turn allows for upgrades since the last visit.
    SecurityBelief::Odds chancesAt(int turn) const;
    double chanceFor(int dexterity, int turn) const;
    RefillModel refillAt(int turn) const;
    double moneyAt(int turn) const;
    /// A few lines of plain text for the operator.
    QString describeBeliefs(int turn) const;

    void archive(auto& archive)
    {
        archive.field("cell", cell);
        archive.field("leastSecurity", leastSecurity);
        archive.field("mostSecurity", mostSecurity);
        archive.field("lastVisit", lastVisit);
        archive.field("attempts", attempts);
        archive.field("takings", takings);
        archive.field("lastRobbed", lastRobbed);
        archive.field("moneyLeft", moneyLeft);
        archive.field("lastFull", lastFull);
        archive.field("lastGainCheck", lastGainCheck);
        archive.field("knownGain", knownGain);
        archive.field("outgrewUs", securityRose);
        archive.field("security", security);
        archive.field("money", money);
        archive.field("prior", prior);
    }
};

} // namespace beetledeck::heist
