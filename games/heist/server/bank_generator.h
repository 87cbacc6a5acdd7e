#pragma once

#include "games/common/random.h"
#include "games/common/settings.h"
#include "games/heist/model/geometry.h"

namespace beetledeck::heist {

/// The hidden properties of a bank.
struct BankTraits {
    int security = 0;
    int gain = 0;
    int limit = 0;

    friend bool operator==(BankTraits, BankTraits) = default;
};

/// Decides where a city's banks stand, which traits they start with and how they are upgraded.
struct BankGenerator {
    double density = 0;
    double upgradeChance = 0;
    double upgradeSize = 1;
    BankTraits least;
    BankTraits most{highestSecurity, highestGain, highestLimit};
    int districtSide = 15;
    double bankingShare = 1;
    double districtLikeness = 0;
    double securityTrend = 0;
    double wealthTrend = 0;

    static std::vector<Parameter> parameters();
    /// Throws BadInput if the least value of a trait is above its most.
    static BankGenerator from(const Settings& world);

    double densityAt(Cell cell, std::uint64_t seed) const;
    /// `random` is the bank's own generator, and `seed` is the city's seed.
    BankTraits build(Cell cell, int fromNest, std::uint64_t seed, Random& random) const;
    BankTraits upgrade(BankTraits traits, Random& random) const;
};

} // namespace beetledeck::heist
