#pragma once

#include "games/heist/beliefs/prior.h"

namespace beetledeck::heist {

/// How many safecrackers, thieves with every point in dexterity, it takes to open a bank.
class SecurityBelief {
public:
    static constexpr int mostSafecrackers = highestSecurity / skillPoints;
    /// A probability for each number of safecrackers.
    using Odds = Distribution<Prior::securityClasses>;

    SecurityBelief();

    void age(int turns, const UpgradeModel& upgrades);
    void learn(int dexterity, bool opened);
    /// The chance that each number of safecrackers is enough, this many turns after the last attempt.
    Odds chances(int turns, const Prior& prior) const;
    /// The probability that each number of safecrackers is needed, from this bank's attempts alone.
    const Odds& evidence() const { return m_needed; }
    void archive(auto& archive) { archive.field("needed", m_needed); }

private:
    Odds m_needed{};
};

} // namespace beetledeck::heist
