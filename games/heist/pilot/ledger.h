#pragma once

#include "games/heist/pilot/prices.h"

namespace beetledeck::heist {

/// What each bank should yield, given the visits that our teams have booked. Times are in turns from now.
class Ledger {
public:
    static constexpr float longAgo = -1e6F;

    struct Booking {
        TeamId team;
        float time = 0;
        float emptied = 0; ///< earlier than `time` by as long as the bank takes to gain what is left behind
        float room = 0;    ///< the most that the team can take here and still have room for its other stops
    };

    /// Has the index of its bank in the state.
    struct Prospect {
        Cell cell;
        int fromNest = 0;
        SecurityBelief::Odds chances{};
        Refill refill;
        float emptied = longAgo;
        float fullHaul = 0;       ///< the coins to expect after a long time
        float hoard = 0;          ///< what a bank that gains nothing may hold for the first comer
        float rent = 0;           ///< the share of a coin that a later team would have earned with it
        float moneyLesson = 0;    ///< the worth of learning how much it holds
        float securityLesson = 0; ///< the worth of halving the doubt about its security
        std::vector<Booking> bookings;

        int attemptsSeen = -1;
        int turnSeen = 0;
    };

    struct Yield {
        float coins = 0;
        float worth = 0; ///< less the rent, and less what the next booked team will miss
    };

    /// Takes in what the state has learned, and moves the times along. `restraint` scales the rents.
    void beginTurn(const State& state, const Prices& prices, float restraint);
    /// Takes in what the state has learned of one bank in this turn.
    void review(const State& state, int bank);

    const std::vector<Prospect>& prospects() const { return m_prospects; }
    /// The banks near enough to pay for the way there and back.
    const std::vector<int>& inReach() const { return m_inReach; }

    /// Of a robbery that works and has room for all. `emptied` is the last time that the same tour emptied the bank.
    Yield yield(int bank, float time, float emptied = longAgo) const;
    /// The worth of what an attempt would teach.
    float lessonWorth(int bank, int crackers) const;

    void book(int bank, const Booking& booking) { m_prospects[bank].bookings.push_back(booking); }
    void cancel(int bank, TeamId team);

private:
    void surveyRivals(const State& state);
    void reassess(const State& state, int index);
    void appraise(Prospect& prospect, const Bank& bank) const;

    std::vector<Prospect> m_prospects;
    std::vector<int> m_inReach;
    std::vector<float> m_rivalRates; ///< by distance from the nest, in bands
    Prices m_prices;
    float m_restraint = 0;
    int m_turn = 0;
};

} // namespace beetledeck::heist
