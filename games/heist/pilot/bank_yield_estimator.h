#pragma once

#include "games/heist/pilot/prices.h"

#include <span>

namespace beetledeck::heist {

/// A tour's visit to a bank. Times are in turns from now.
struct Visit {
    int tour = 0;
    float arrives = 0;
    float leaves = 0;
    float chance = 0;    ///< the chance of opening the bank
    float room = 0;      ///< the most that may be taken
    float perCoin = 0;   ///< the value of a coin, after paying for the capacity that carries it
    float infoValue = 0; ///< the value, in coins, of what the visit would reveal about the bank
    float taken = 0;     ///< the coins taken if the bank opens
};

/// What to expect of one bank. Times are in turns from now.
struct BankForecast {
    Cell cell;
    int fromNest = 0;
    SecurityBelief::Odds chances{};
    RefillModel refill;
    float fillTime = 0;
    float stayGain = 0;     ///< the coins for each turn of a stay
    float emptiedAt = 0;    ///< when it was empty: the last robbery, less the time to gain what that left
    float leftover = 0;     ///< the expected money for the first visitor in the case that its gain is zero
    float horizon = 0;      ///< the earliest arrival of a tour that departs after the planning window
    float futureValue = 0;  ///< what a tour after the window would net from each coin that is left for it
    float moneyInfo = 0;    ///< the value of learning how much the bank holds
    float securityInfo = 0; ///< the value of halving the uncertainty about its security

    /// Divides the bank's money among the visits, which must be in order of arrival. Returns the total value of what
    /// they take, what they reveal, and what they leave for later tours.
    float shareMoney(std::span<Visit> visits) const;
    /// The most that one visit without a stay can be worth.
    float mostWorth() const { return refill.after(fillTime) + leftover + moneyInfo + securityInfo; }
    float infoValueFor(int safecrackers) const;
    /// The fewest safecrackers that open the bank with at least this chance.
    int safecrackersFor(float chance) const;
};

/// Turns the beliefs about the banks into forecasts. A forecast has the same index as its bank.
class BankYieldEstimator {
public:
    /// Call this once a turn. The schedule holds the tours that depart within `window` turns. `restraint` multiplies
    /// the value of the money that they leave in the banks for later tours.
    void update(const State& state, const Prices& prices, int window, int turnsLeft, float restraint);

    const std::vector<BankForecast>& forecasts() const { return m_forecasts; }
    /// The indices of the banks whose money may pay for the way there and back.
    const std::vector<int>& inReach() const { return m_inReach; }

private:
    struct Assessed {
        int attempts = -1;
        int turn = 0;
    };

    std::vector<BankForecast> m_forecasts;
    std::vector<Assessed> m_assessed;
    std::vector<int> m_inReach;
    int m_turn = 0;
};

} // namespace beetledeck::heist
