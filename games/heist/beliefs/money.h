#pragma once

#include "games/common/state_archive.h"
#include "games/heist/beliefs/prior.h"

#include <algorithm>
#include <array>

namespace beetledeck::heist {

/// How a bank fills while rivals empty it at random times.
struct Refill {
    float gain = 3; ///< a turn, if it gains at all
    float limit = 50;
    float rivalRate = 0;       ///< rivals' robberies a turn
    float barren = 0.17F;      ///< the chance that it gains nothing
    float barrenRivalRate = 0; ///< rivals' robberies a turn, if it gains nothing

    /// What to expect, should it be barren, of the money left in it this many turns ago.
    float hoard(float left, float turns) const { return barren * left / (1 + barrenRivalRate * turns); }
    /// What to expect this many turns after it was emptied.
    float after(float turns) const
    {
        const float grown = std::min(gain * turns, limit);
        const float raids = rivalRate * grown / gain;
        // Within 5% of (1 - exp(-raids)) / raids, and far cheaper.
        return (1 - barren) * grown * (4 + raids) / (4 + raids * (3 + raids));
    }
    void archive(auto& archive)
    {
        archive.field("gain", gain)
            .field("limit", limit)
            .field("rivalRate", rivalRate)
            .field("barren", barren)
            .field("barrenRivalRate", barrenRivalRate);
    }
};

/// The joint odds of a bank's gain, its limit and how often rivals rob it.
class MoneyBelief {
public:
    MoneyBelief();

    /// The first robbery, in this turn of the game, found so much.
    void learnFirst(int turn, int found);
    /// A robbery found so much, `turns` after one that left `left`.
    void learn(int turns, int left, int found, const Upgrades& upgrades);
    /// Joins what was learned with the prior, for refill().
    void summarise(const Prior& prior);
    /// As it stands this many turns after the last robbery.
    Refill refill(int turns, const Upgrades& upgrades) const;
    int mostSeen() const { return m_mostSeen; }

    /// The odds of one trait by this bank's robberies, with the prior of the other two.
    Spread<Prior::gainClasses> gainEvidence(Prior prior) const;
    Spread<Prior::limitClasses> limitEvidence(Prior prior) const;
    Spread<Prior::rivalRates.size()> rivalsEvidence(Prior prior) const;

    void archive(StateArchive& archive);

private:
    static constexpr auto rivalRates = Prior::rivalRates;

    /// The limit is the most that was ever found, or else any higher amount alike.
    struct LimitOdds {
        float seen = 0;
        float higher = 0;
    };

    /// Tells `visit` of each gain, index of a rivals' rate, and their odds under the prior.
    void forEachCase(const Prior& prior, auto visit) const;
    void age(int turns, const Upgrades& upgrades);
    void weigh(int turns, int left, int found);

    std::array<std::array<LimitOdds, rivalRates.size()>, highestGain + 1> m_odds;
    int m_mostSeen = -1;
    Refill m_summary;
};

} // namespace beetledeck::heist
