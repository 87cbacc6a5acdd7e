#pragma once

#include "games/common/random.h"
#include "games/heist/pilot/schedule.h"

#include <functional>

namespace beetledeck::heist {

/// Improves a schedule by small random changes. A tour that sets out late may also get worse, which lets the plan find
/// a new shape; it cools as its turn comes near.
class Annealer {
public:
    /// The schedule must have been rebooked.
    Annealer(Schedule& schedule, Random& random);

    /// One turn's work, or less if `overdue` says so.
    void run(const std::function<bool()>& overdue);

private:
    struct Target {
        int bank = 0;
        Cell cell;
        float most = 0; ///< that a visit could be worth
    };

    /// Grows a new tour from one bank or from a copy, and keeps it if it pays.
    void found();
    /// Tries one change of the tour. Returns the gain, or 0 if the change was not made.
    float vary(int index, float heat);
    void split(int index);
    void merge(int index);
    /// Makes m_trial the tour of that index if it is allowed and gains more than `least`. Returns the gain if so.
    std::optional<float> tryOut(int index, float least);
    /// The same for m_trial and m_partner together.
    bool tryBoth(int index, int other);
    void enliven(int index);
    float heatOf(const Tour& tour) const;
    /// A random gain below 0.
    float bearableLoss(float heat);

    // The changes, all of m_trial. False if none was found that is worth weighing.
    bool mutate();
    bool addStop();
    void dropStop();
    void moveStop();
    void changeStay();
    void reverseStops();
    void insertCheaply(Stop stop);
    void strengthenFor(int bank);
    void weaken();
    Cell cellBefore(int position) const;
    Cell cellAt(int position) const;

    Schedule& m_schedule;
    Random& m_random;
    const Schedule::Terms& m_terms;
    const std::vector<Prospect>& m_prospects;
    std::vector<Target> m_targets; ///< in random order
    std::vector<int> m_live;       ///< the tours to vary
    Tour m_trial;
    Tour m_partner;
    float m_usualHaul = 0; ///< at a stop
    int m_work = 0;
};

} // namespace beetledeck::heist
