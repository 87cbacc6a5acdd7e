#pragma once

#include "games/common/state_archive.h"
#include "games/heist/beliefs/prior.h"

#include <algorithm>
#include <array>
#include <memory>

namespace beetledeck::heist {

/// How a bank fills while rivals empty it at random times.
struct RefillModel {
    float gain = 3; ///< coins a turn, assuming that it gains anything
    float limit = 50;
    float rivalRate = 0;        ///< rivals' robberies a turn
    float noGainChance = 0.17F; ///< the chance that its gain is zero
    float noGainRivalRate = 0;  ///< rivals' robberies a turn, assuming that its gain is zero

    /// The expected remainder of `left` coins after so many turns, weighted by the chance that the gain is zero.
    float leftover(float left, float turns) const { return noGainChance * left / (1 + noGainRivalRate * turns); }
    /// The expected money in the bank this many turns after it was emptied.
    float after(float turns) const
    {
        const float grown = std::min(gain * turns, limit);
        const float raids = rivalRate * grown / gain;
        // The fraction is within 5% of (1 - exp(-raids)) / raids, and is far cheaper to compute.
        return (1 - noGainChance) * grown * (4 + raids) / (4 + raids * (3 + raids));
    }
    void archive(auto& archive)
    {
        archive.field("gain", gain)
            .field("limit", limit)
            .field("rivalRate", rivalRate)
            .field("barren", noGainChance)
            .field("barrenRivalRate", noGainRivalRate);
    }
};

/// The joint probability distribution of a bank's gain, its limit and how often rivals rob it.
class MoneyBelief {
public:
    MoneyBelief();

    /// Records our first robbery of the bank, which found `found` coins in that turn of the game.
    void learnFirst(int turn, int found);
    /// Records a robbery that found `found` coins, `turns` turns after our last robbery left `left` coins.
    void learn(int turns, int left, int found, const UpgradeModel& upgrades);
    /// Combines the evidence with the prior, and caches the result for refill().
    void summarise(const Prior& prior);
    /// The estimate this many turns after the last robbery, allowing for upgrades since then.
    RefillModel refill(int turns, const UpgradeModel& upgrades) const;
    int mostSeen() const { return m_mostSeen; }

    /// The evidence for a trait is its likelihood from this bank's robberies, averaged over the other traits' prior.
    Distribution<Prior::gainClasses> gainEvidence(Prior prior) const;
    Distribution<Prior::limitClasses> limitEvidence(Prior prior) const;
    Distribution<Prior::rivalRates.size()> rivalsEvidence(Prior prior) const;

    void archive(StateArchive& archive);

private:
    static constexpr auto rivalRates = Prior::rivalRates;

    /// The odds that the limit equals the most money ever found, and that it is higher (all higher values equally).
    struct LimitOdds {
        float seen = 0;
        float higher = 0;
    };

    using OddsTable = std::array<std::array<LimitOdds, rivalRates.size()>, highestGain + 1>;

    /// Calls `visit(gain, index of the rivals' rate, odds)` for each combination. The odds include the prior.
    void forEachCase(const Prior& prior, auto visit) const;
    void age(int turns, const UpgradeModel& upgrades);
    void applyLikelihood(int turns, int left, int found);

    /// It is most of a bank's size. So banks that were never robbed share one table, and so do copies of a bank.
    std::shared_ptr<const OddsTable> m_odds;
    int m_mostSeen = -1;
    RefillModel m_summary;
};

} // namespace beetledeck::heist
