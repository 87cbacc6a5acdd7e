#pragma once

#include "games/heist/protocol.h"

namespace beetledeck::heist {

inline constexpr int highestSecurity = 100;

/// What our visits have taught us about one bank.
struct Bank {
    Cell cell;
    int leastSecurity = 0;
    int mostSecurity = highestSecurity;
    int lastVisit = 0;
    int takings = 0;

    std::optional<int> lastRobbed;
    int moneyLeft = 0;
    int mostSeen = 0;
    double gain = 2.5;

    /// `haul` is empty for a failure.
    void learn(int turn, int dexterity, std::optional<Haul> haul);
    /// An estimate.
    double moneyAt(int turn) const;
};

} // namespace beetledeck::heist
