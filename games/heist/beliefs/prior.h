#pragma once

#include "games/heist/rules.h"

#include <array>

namespace beetledeck::heist {

/// A weight for each class of one trait of a bank. Only the ratios count.
template <std::size_t Classes>
using Spread = std::array<float, Classes>;

template <std::size_t Classes>
constexpr Spread<Classes> evenSpread()
{
    Spread<Classes> spread{};
    spread.fill(1);
    return spread;
}

/// How banks are upgraded. The defaults are round guesses, which the first few upgrades outweigh.
struct Upgrades {
    float securityRate = 0.001F; ///< a bank's chance, in a turn, of needing more safecrackers
    float further = 0.5F;        ///< the chance that one more is then not enough
    float moneyRate = 0.001F;    ///< its chance, in a turn, of a higher limit or gain
    float limitRise = 10;

    void archive(auto& archive)
    {
        archive.field("securityRate", securityRate).field("further", further);
        archive.field("moneyRate", moneyRate).field("limitRise", limitRise);
    }
};

/// What the other banks of the city say of a bank. By default they say nothing.
struct Prior {
    static constexpr int limitStep = 5;
    static constexpr int securityClasses = highestSecurity / skillPoints + 1;
    static constexpr int limitClasses = highestLimit / limitStep + 1;
    static constexpr int gainClasses = highestGain + 1;
    /// In robberies a turn.
    static constexpr std::array<float, 7> rivalRates = {0, 0.006F, 0.016F, 0.04F, 0.09F, 0.2F, 0.5F};

    Spread<securityClasses> security = evenSpread<securityClasses>(); ///< by the safecrackers needed
    Spread<limitClasses> limit = evenSpread<limitClasses>();          ///< in steps, rounded up
    Spread<gainClasses> gain = evenSpread<gainClasses>();
    Spread<rivalRates.size()> rivals = evenSpread<rivalRates.size()>();
    Upgrades upgrades;

    void archive(auto& archive)
    {
        archive.field("security", security).field("limit", limit).field("gain", gain).field("rivals", rivals);
        archive.field("upgrades", upgrades);
    }
};

} // namespace beetledeck::heist
