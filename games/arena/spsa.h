#pragma once

#include "games/common/random.h"

namespace beetledeck::arena {

/// Climbs a noisy function of several numbers by simultaneous perturbation (SPSA). Each round tries pairs of opposite
/// points around a centre, and then moves the centre toward the better ones. The scale of the scores does not matter.
class Spsa {
public:
    using Point = std::vector<double>;
    struct Axis {
        double low = 0;
        double high = 0;
        double start = 0;
        bool isWhole = false; ///< the caller rounds it, so opposite points must be more than 1 apart
    };

    Spsa(std::vector<Axis> axes, int rounds, std::uint64_t seed);

    /// The points to score in this round. Their number is the same in every round.
    const std::vector<Point>& trials() const { return m_trials; }
    /// Takes a score for each trial. Higher is better.
    void endRound(const std::vector<double>& scores);
    /// The best estimate so far: the centre or, in the last rounds, the mean of their centres.
    const Point& estimate() const { return m_estimate; }

private:
    /// Falls geometrically from `first` to `last` over the rounds.
    double scheduled(double first, double last) const;
    void chooseTrials();

    std::vector<Axis> m_axes;
    int m_rounds;
    int m_round = 0;
    Random m_random;
    Point m_centre;
    Point m_estimate;
    std::vector<double> m_meanSquares; ///< of each axis's recent gains
    std::vector<Point> m_trials;       ///< each is followed by its opposite
};

} // namespace beetledeck::arena
