#pragma once

#include "games/heist/model/bank.h"

namespace beetledeck::heist {

/// What the known banks say of the city as a whole: the spread of their traits, and how they are upgraded.
class BankPriors {
public:
    /// For a bank that has just been found.
    const Prior& usual() const { return m_usual; }

    /// Of an attempt that the bank has yet to learn from. `haul` is empty for a failure.
    void witness(const Bank& bank, int turn, int dexterity, std::optional<Haul> haul);
    /// Every so many turns, gives each bank the prior that the others suggest for its place.
    void update(std::vector<Bank>& banks, Cell nest, int turn);
    void archive(StateArchive& archive);

private:
    /// A ratio that starts from a guess.
    struct Tally {
        float events = 0;
        float exposure = 0;

        void add(float moreEvents, float moreExposure);
        float ratio(float guess) const;
        void archive(auto& archive) { archive.field("events", events).field("exposure", exposure); }
    };

    Upgrades upgrades() const;

    Prior m_usual;
    int m_nextTurn = 0;
    Tally m_securityRises;
    Tally m_furtherRises;
    Tally m_limitRises;
    Tally m_limitRiseSizes;
};

} // namespace beetledeck::heist
