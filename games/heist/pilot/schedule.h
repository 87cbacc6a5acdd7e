#pragma once

#include "games/heist/pilot/bank_yield_estimator.h"
#include "games/heist/pilot/tour.h"
#include "games/heist/pilot/workload.h"

namespace beetledeck::heist {

/// The tours under way and those that will set out soon, and what all of them together are worth.
/// A tour keeps its index; one without a team or stops is a blank.
class Schedule {
public:
    struct Terms {
        Cell nest;
        Means means;
        Prices prices;
        int window = 0;    ///< tours are planned that set out within so many turns
        int turnsLeft = 0; ///< all are home by then
        float restraint = 0;
    };

    const std::vector<Tour>& tours() const { return m_tours; }
    const BankYieldEstimator& yields() const { return m_yields; }
    const Terms& terms() const { return m_terms; }
    /// The index of a blank.
    int blank();

    /// These three keep up with the game. Nothing may be weighed again before rebook().
    void advance(int turns);
    /// Gives the tour to the team, or takes in where the team is and what it has robbed since the last time.
    void follow(int index, const Team& team);
    void cancel(int index);

    /// Works out every visit anew, and shortens the tours that would be late.
    void rebook(const State& state, const Terms& terms);
    /// What the schedule would gain, in coins, with `tour` in the place of that index. Sets the capacity of a tour
    /// that has no team.
    float weigh(int index, Tour& tour);
    /// Makes the change that was last weighed, and leaves the former tour in `tour`.
    void accept(int index, Tour& tour);

    Pressure pressure() const { return m_terms.window > 0 ? m_workload.pressure() : Pressure(); }
    /// A turn, from the tours that have yet to set out.
    float income() const;

private:
    /// The visits to one bank, in order of arrival.
    struct Diary {
        std::vector<Visit> visits;
        float worth = 0;
    };
    /// What a tour ties up.
    struct Outlay {
        Workload::Need need;
        float cost = 0; ///< apart from the room of a tour without a team, which its visits pay for
    };

    /// The draft of a bank's diary, begun without the tour's visits if the change had not touched it yet.
    Diary& draftOf(int bank, int tour);
    /// Returns the coins to expect.
    float draftVisits(int index, const Tour& tour, int length);
    void replace(int index);

    Terms m_terms;
    BankYieldEstimator m_yields;
    Workload m_workload;
    std::vector<Tour> m_tours;
    std::vector<Outlay> m_outlays;
    std::vector<Diary> m_diaries;

    // The change that was last weighed.
    std::vector<Diary> m_drafts;
    std::vector<int> m_touched;
    Outlay m_outlay;
    float m_spareRoom = 0;
};

} // namespace beetledeck::heist
