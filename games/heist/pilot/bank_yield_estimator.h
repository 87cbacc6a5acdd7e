#pragma once

#include "games/heist/pilot/prices.h"

#include <span>

namespace beetledeck::heist {

/// A tour's call at a bank. Times are in turns from now.
struct Visit {
    int tour = 0;
    float arrives = 0;
    float leaves = 0;
    float chance = 0;  ///< of opening it
    float room = 0;    ///< the most that may be taken
    float perCoin = 0; ///< what is left of a coin once the room for it is paid
    float lesson = 0;  ///< the worth of what it would teach
    float taken = 0;   ///< if the bank opens
};

/// What to expect of one bank. Times are in turns from now.
struct Prospect {
    Cell cell;
    int fromNest = 0;
    SecurityBelief::Odds chances{};
    Refill refill;
    float fillTime = 0;
    float trickle = 0;        ///< the coins for each turn of a stay
    float emptied = 0;        ///< earlier than the last robbery by as long as it takes to gain what was left
    float hoard = 0;          ///< what a bank that gains nothing may hold for the first comer
    float horizon = 0;        ///< when a tour that is not yet planned could arrive
    float rent = 0;           ///< the share of a coin that such a tour would earn with it
    float moneyLesson = 0;    ///< the worth of learning how much it holds
    float securityLesson = 0; ///< the worth of halving the doubt about its security

    /// Shares the money among the visits, which are in order of arrival. Returns the worth of all that they take and
    /// learn, and of what they leave.
    float settle(std::span<Visit> visits) const;
    /// Of one visit without a stay.
    float mostWorth() const { return refill.after(fillTime) + hoard + moneyLesson + securityLesson; }
    float lessonWorth(int crackers) const;
    /// The fewest safecrackers that have this chance.
    int crackersFor(float chance) const;
};

/// Turns the beliefs about the banks into prospects, which have the same indices.
class BankYieldEstimator {
public:
    /// Once a turn. Tours are planned that set out within `window` turns; `restraint` scales the rents.
    void update(const State& state, const Prices& prices, int window, int turnsLeft, float restraint);

    const std::vector<Prospect>& prospects() const { return m_prospects; }
    /// The banks that may pay for the way there and back.
    const std::vector<int>& inReach() const { return m_inReach; }

private:
    struct Assessed {
        int attempts = -1;
        int turn = 0;
    };

    std::vector<Prospect> m_prospects;
    std::vector<Assessed> m_assessed;
    std::vector<int> m_inReach;
    int m_turn = 0;
};

} // namespace beetledeck::heist
