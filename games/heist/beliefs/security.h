#pragma once

#include "games/heist/rules.h"

#include <array>

namespace beetledeck::heist {

/// A bank's assumed chance of an upgrade in a turn. It sets only how fast old knowledge weakens.
inline constexpr double upgradeHazard = 0.0005;

/// How many safecrackers, thieves with every point in dexterity, it takes to open a bank.
class SecurityBelief {
public:
    static constexpr int mostCrackers = highestSecurity / skillPoints;
    /// By the number of safecrackers.
    using Odds = std::array<float, mostCrackers + 1>;

    SecurityBelief();

    void age(int turns);
    void learn(int dexterity, bool opened);
    /// The chance that each number of safecrackers is enough.
    Odds chances() const;
    void archive(auto& archive) { archive.field("needed", m_needed); }

private:
    Odds m_needed{};
};

} // namespace beetledeck::heist
