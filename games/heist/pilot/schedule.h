#pragma once

#include "games/heist/pilot/bank_yield_estimator.h"
#include "games/heist/pilot/workload.h"

#include <limits>

namespace beetledeck::heist {

struct Stop {
    int bank = 0; ///< its index in the state
    Cell cell;
    int stay = 0; ///< extra turns spent at the bank, robbing in each what the bank has just gained
};

/// The banks that a team will rob before it goes home. A bank may come twice. Times are in turns from now.
struct Tour {
    std::optional<TeamId> team; ///< empty until it sets out
    Cell start;
    int departs = 0;
    bool triedAtStart = false; ///< the team has tried the bank at `start` in this turn, and must wait a turn
    int dexterity = 0;
    float capacity = 0; ///< until the tour sets out, this is the coins that it is expected to take
    float loot = 0;
    std::vector<Stop> stops;
    int subject = 0; ///< of its plan; 0 until it is first offered

    /// Calls `visit(stop, arrival time)` for each stop. Returns the time at which the team is back in the nest.
    int walk(Cell nest, auto visit) const
    {
        Cell cell = start;
        int time = departs;
        int shortestLeg = triedAtStart ? 1 : 0;
        for (const Stop& stop : stops) {
            time += std::max(distance(std::exchange(cell, stop.cell), stop.cell), std::exchange(shortestLeg, 1));
            visit(stop, time);
            time += stop.stay;
        }
        return time + distance(cell, nest);
    }
    int returns(Cell nest) const
    {
        return walk(nest, [](const Stop&, int) {});
    }
    int safecrackers() const { return std::min(dexterity, highestSecurity) / skillPoints; }
    bool visits(int bank) const { return std::ranges::find(stops, bank, &Stop::bank) != stops.end(); }
};

/// What the operator has agreed to, and so the search may not take back. By default it forbids nothing.
struct Promise {
    std::vector<int> banks;
    int leastKept = 0;                            ///< of `banks`
    int latest = std::numeric_limits<int>::max(); ///< the latest departure, in turns from now
    bool closed = false;                          ///< the tour may get no other bank
};

/// The tours under way and those that will set out soon, and what all of them together are worth. A tour keeps its
/// index. An entry without a team or stops is unused.
class Schedule {
public:
    struct Inputs {
        Cell nest;
        Resources resources;
        Prices prices;
        int window = 0;    ///< tours are planned that set out within so many turns
        int turnsLeft = 0; ///< every tour must be home within so many turns
        float restraint = 0;
    };

    const std::vector<Tour>& tours() const { return m_tours; }
    const BankYieldEstimator& yields() const { return m_yields; }
    const Inputs& inputs() const { return m_inputs; }
    /// The index of an unused entry, which is added if there is none.
    int unusedIndex();

    /// advance(), trackTeam() and cancel() follow the game. After them, call recompute() before evaluate().
    void advance(int turns);
    /// Gives the tour to the team, or updates it with the team's position and with what it has robbed.
    void trackTeam(int index, const Team& team);
    void cancel(int index);
    /// Replaces the tour, and forgets what was promised of it.
    void place(int index, Tour tour);
    void promise(int index, Promise promise) { m_promises[index] = std::move(promise); }
    const Promise& promiseOf(int index) const { return m_promises[index]; }
    /// True if the tour is under way, or the operator has accepted it.
    bool isAgreed(int index) const { return m_tours[index].team || !m_promises[index].banks.empty(); }
    /// Takes these banks out of the tours that are not agreed. Returns true if there was any to take out.
    bool clear(const std::vector<int>& banks);
    /// No tour may get one of these banks.
    void avoid(std::vector<int> banks) { m_avoided = std::move(banks); }
    bool avoids(int bank) const { return std::ranges::find(m_avoided, bank) != m_avoided.end(); }
    /// Tells whether `tour` may replace the tour at `index`, given the promises and the banks to avoid.
    bool allows(int index, const Tour& tour) const;

    /// Evaluates every visit again, and shortens the tours that would come home too late.
    void recompute(const State& state, const Inputs& inputs);
    /// Returns the coins that the schedule would gain if `tour` replaced the tour at `index`. If `tour` has no team
    /// yet, this also sets its capacity.
    float evaluate(int index, Tour& tour);
    /// Makes the change that was last evaluated, and leaves the former tour in `tour`.
    void accept(int index, Tour& tour);

    /// The coins that the tour was last expected to take from now on.
    float coinsOf(int index) const { return m_costs[index].coins; }
    /// The coins that one more tour would take beside those that are agreed. Without a team, it has room for all.
    float coinsBesideAgreed(const Tour& tour) const;

    Demand demand() const { return m_inputs.window > 0 ? m_workload.demand() : Demand(); }
    /// The coins a turn that are expected from the tours that have not yet set out.
    float income() const;

private:
    /// The visits to one bank, in order of arrival.
    struct BankVisits {
        std::vector<Visit> visits;
        float worth = 0;
    };
    /// What a tour uses, and what that costs.
    struct TourCost {
        Workload::Need need;
        float cost = 0; ///< excludes the capacity of a tour without a team, which is charged in Visit::perCoin
        float coins = 0;
    };

    /// The bank's visits as they would be after the change. The first call copies all visits but those of `tour`.
    BankVisits& draftOf(int bank, int tour);
    /// Adds the tour's visits to the drafts, and returns the coins that it is expected to take.
    float draftVisits(int index, const Tour& tour, int length);
    void commitDraft(int index);

    Inputs m_inputs;
    BankYieldEstimator m_yields;
    Workload m_workload;
    std::vector<Tour> m_tours;
    std::vector<TourCost> m_costs;
    std::vector<Promise> m_promises;
    std::vector<int> m_avoided;
    std::vector<BankVisits> m_visits;

    // The members from m_drafts to m_spareRoom describe the change that was last evaluated.
    std::vector<BankVisits> m_drafts;
    std::vector<int> m_touched;
    TourCost m_draftCost;
    float m_spareRoom = 0;
};

} // namespace beetledeck::heist
