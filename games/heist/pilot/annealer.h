#pragma once

#include "games/common/random.h"
#include "games/heist/pilot/schedule.h"

#include <functional>

namespace beetledeck::heist {

/// Improves a schedule by simulated annealing. The later a tour departs, the higher its temperature, so the more
/// readily a change for the worse is accepted. That lets the plan escape from a local optimum.
class Annealer {
public:
    /// Schedule::recompute() must have been called first.
    Annealer(Schedule& schedule, Random& random);

    /// Does one turn's amount of search, and stops early if `overdue` returns true.
    void run(const std::function<bool()>& overdue);

private:
    struct Target {
        int bank = 0;
        Cell cell;
        float most = 0; ///< the most that one visit could be worth
    };

    /// Starts a new tour from one bank or from a copy of another tour, improves it, and keeps it if it pays.
    void tryNewTour();
    /// Tries one change of the tour. Returns the gain, or 0 if the change was not made.
    float tryChange(int index, float temperature);
    void split(int index);
    void merge(int index);
    /// Replaces the tour at `index` with m_trial if that is allowed and gains more than `least`. Returns the gain if
    /// so. m_trial then holds the former tour.
    std::optional<float> tryReplace(int index, float least);
    /// Replaces two tours with m_trial and m_partner, or neither of them.
    bool tryBoth(int index, int other);
    void activate(int index);
    float temperatureOf(const Tour& tour) const;
    /// Draws the least gain for which a change is accepted. It is never above zero.
    float drawLeastGain(float temperature);

    // The mutations of m_trial. A result of false means that no change worth evaluating was found.
    bool mutate();
    bool addStop();
    void dropStop();
    void moveStop();
    void changeStay();
    void reverseStops();
    void raiseDexterityFor(int bank);
    void lowerDexterity();
    Cell cellBefore(int position) const;
    Cell cellAt(int position) const;

    Schedule& m_schedule;
    Random& m_random;
    const Schedule::Inputs& m_inputs;
    const std::vector<BankForecast>& m_forecasts;
    std::vector<Target> m_targets; ///< the banks in reach, in random order
    std::vector<int> m_active;     ///< the indices of the tours that may be changed
    Tour m_trial;
    Tour m_partner;
    float m_usualHaul = 0; ///< the mean coins at one stop
    int m_work = 0;
};

} // namespace beetledeck::heist
