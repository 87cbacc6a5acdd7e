#pragma once

#include "games/common/random.h"
#include "games/heist/pilot/ledger.h"

namespace beetledeck::heist {

/// The banks to rob before going home, by their index in the state. A bank may come twice.
using Stops = std::vector<int>;

/// A team yet to be made, and its tour.
struct Draft {
    Skills skills;
    Stops stops;
};

/// Searches for the tours that earn the most over the price of the teams that make them.
class TourPlanner {
public:
    static constexpr int mostStops = 60;

    /// Every tour is home within `turnsLeft`.
    TourPlanner(Ledger& ledger, Random& random, Cell nest, const Prices& prices, int turnsLeft)
        : m_ledger(ledger), m_random(random), m_nest(nest), m_prices(prices), m_turnsLeft(turnsLeft)
    {
    }

    /// The best new tour that the roster can man, if any pays.
    std::optional<Draft> draft(const Roster& roster);
    /// Improves the tour of a team, and moves its bookings along.
    void replan(const Team& team, Stops& stops);
    /// Renews the team's bookings. False if the tour would end too late.
    bool book(const Team& team, const Stops& stops);

private:
    /// Whom a tour is for. A new team pays only for the room that it fills.
    struct Crew {
        Cell start;
        int crackers = 0;
        float room = 0;
        float turnPrice = 0;
        float roomPrice = 0;
        bool triedHere = false;
    };
    struct Outcome {
        float profit = 0;
        float worth = 0;
        float coins = 0;
        int length = 0;
    };
    struct Tour {
        Stops stops;
        Outcome outcome;
    };

    /// Banks to grow tours from, drawn in proportion to what they would earn if dexterity were free.
    std::vector<int> drawSeeds(int crackers);
    int bestCrackers(const Stops& stops, int mostCrackers, const Roster& roster) const;

    Crew crewOf(const Team& team) const;
    Crew newCrew(int crackers, const Roster& roster) const;
    /// Tells `visit` of each stop: the bank, the time, when the bank counts as emptied, and the coins taken.
    template <class Visit>
    Outcome walk(const Crew& crew, const Stops& stops, Visit visit) const;
    Outcome assess(const Crew& crew, const Stops& stops) const;
    /// Takes m_trial for the tour if it is better.
    bool tryOut(const Crew& crew, Tour& tour);

    /// A local search. With `growsFirst`, a stop that does not pay alone is kept until others have had their chance.
    Tour improve(const Crew& crew, Stops stops, bool growsFirst);
    void shortlist(const Crew& crew, const Tour& tour);
    bool addStop(const Crew& crew, Tour& tour);
    bool dropStop(const Crew& crew, Tour& tour);
    bool reorder(const Crew& crew, Tour& tour);
    /// Fills m_path, from the start to the nest.
    void trace(const Crew& crew, const Stops& stops);

    struct Waypoint {
        Cell cell;
        int time = 0;
    };
    struct Candidate {
        float promise = 0;
        int bank = 0;
        int position = 0;
    };

    Ledger& m_ledger;
    Random& m_random;
    Cell m_nest;
    Prices m_prices;
    int m_turnsLeft;
    Stops m_trial;
    std::vector<Waypoint> m_path;
    std::vector<Candidate> m_shortlist;
    std::vector<Candidate> m_insertions;
};

} // namespace beetledeck::heist
