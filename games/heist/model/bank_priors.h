#pragma once

#include "games/heist/model/bank.h"

namespace beetledeck::heist {

/// Learns from the known banks how their traits are distributed over the city, and how often they are upgraded.
class BankPriors {
public:
    /// The prior for a bank that has just been found.
    const Prior& cityPrior() const { return m_cityPrior; }

    /// Call this before Bank::learn() for the same attempt. `haul` is empty if the attempt failed.
    void recordAttempt(const Bank& bank, int turn, int dexterity, std::optional<Haul> haul);
    /// Gives each bank a new prior, estimated from the other banks and its position. It does nothing in most turns.
    void update(std::vector<Bank>& banks, Cell nest, int turn);
    void archive(StateArchive& archive);

private:
    /// Estimates events / exposure, starting from a guess that the observations gradually outweigh.
    struct RateEstimate {
        float events = 0;
        float exposure = 0;

        void add(float moreEvents, float moreExposure);
        float ratio(float guess) const;
        void archive(auto& archive) { archive.field("events", events).field("exposure", exposure); }
    };

    UpgradeModel upgrades() const;

    Prior m_cityPrior;
    int m_nextTurn = 0;
    RateEstimate m_securityRises;
    RateEstimate m_furtherRises;
    RateEstimate m_limitRises;
    RateEstimate m_limitRiseSizes;
    RateEstimate m_gainRises;
};

} // namespace beetledeck::heist
