#pragma once

#include "games/common/random.h"
#include "games/common/settings.h"
#include "games/heist/model/geometry.h"

namespace beetledeck::heist {

/// What a robber would want to know of a bank.
struct BankMake {
    int security = 0;
    int gain = 0;
    int limit = 0;

    friend bool operator==(BankMake, BankMake) = default;
};

/// Where a city's banks stand, how they are built and how they are upgraded.
struct TownPlan {
    double density = 0;
    double upgradeChance = 0;
    double upgradeSize = 1;
    BankMake least;
    BankMake most{highestSecurity, highestGain, highestLimit};
    int districtSide = 15;
    double bankingShare = 1;
    double districtLikeness = 0;
    double securityTrend = 0;
    double wealthTrend = 0;

    static std::vector<Parameter> parameters();
    /// Throws BadInput.
    static TownPlan from(const Settings& world);

    double densityAt(Cell cell, std::uint64_t seed) const;
    /// `random` is the bank's own, and `seed` the city's.
    BankMake build(Cell cell, int fromNest, std::uint64_t seed, Random& random) const;
    BankMake upgrade(BankMake make, Random& random) const;
};

} // namespace beetledeck::heist
