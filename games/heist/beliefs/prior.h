#pragma once

#include "games/heist/rules/constants.h"

#include <array>

namespace beetledeck::heist {

/// A weight for each class of one trait of a bank. Only the ratios count.
template <std::size_t Classes>
using Distribution = std::array<float, Classes>;

template <std::size_t Classes>
constexpr Distribution<Classes> uniform()
{
    Distribution<Classes> weights{};
    weights.fill(1);
    return weights;
}

/// How banks are upgraded. The defaults are round guesses, which the first few upgrades outweigh.
struct UpgradeModel {
    float securityRate = 0.001F; ///< a bank's chance, in a turn, of needing more safecrackers
    float further = 0.5F;        ///< the chance that one more safecracker is then still not enough
    float moneyRate = 0.001F;    ///< a bank's chance, in a turn, of getting a higher limit or gain
    float gainShare = 1.0F / 3;  ///< the share of those upgrades that raise the gain
    float limitRise = 10;

    void archive(auto& archive)
    {
        archive.field("securityRate", securityRate).field("further", further);
        archive.field("moneyRate", moneyRate).field("gainShare", gainShare).field("limitRise", limitRise);
    }
};

/// The prior for one bank, as estimated from the city's other banks. By default it is uniform.
struct Prior {
    static constexpr int limitStep = 5;
    static constexpr int securityClasses = highestSecurity / skillPoints + 1;
    static constexpr int limitClasses = highestLimit / limitStep + 1;
    static constexpr int gainClasses = highestGain + 1;
    /// The rates of rivals' robberies that are told apart, in robberies a turn.
    static constexpr std::array<float, 7> rivalRates = {0, 0.006F, 0.016F, 0.04F, 0.09F, 0.2F, 0.5F};

    Distribution<securityClasses> security = uniform<securityClasses>(); ///< indexed by the safecrackers needed
    Distribution<limitClasses> limit = uniform<limitClasses>();          ///< indexed by limit / limitStep, rounded up
    Distribution<gainClasses> gain = uniform<gainClasses>();
    Distribution<rivalRates.size()> rivals = uniform<rivalRates.size()>();
    UpgradeModel upgrades;

    void archive(auto& archive)
    {
        archive.field("security", security).field("limit", limit).field("gain", gain).field("rivals", rivals);
        archive.field("upgrades", upgrades);
    }
};

} // namespace beetledeck::heist
