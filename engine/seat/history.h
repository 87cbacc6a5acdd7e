#pragma once

#include "engine/seat/status.h"

#include <array>

namespace beetledeck {

/// A seat's figures over time, in bounded memory: the latest turns one by one, older ones averaged in tiers.
class History {
public:
    static constexpr std::size_t samplesInTier = 600;
    static constexpr std::size_t mergedAtOnce = 8;

    /// A turn given again is replaced; an earlier one starts the history anew.
    void add(const Sample& sample);
    /// Oldest first. Four tiers cover 350,000 turns: four days of the shortest.
    std::vector<Sample> samples() const;
    /// Points a turn, over the last `turns`.
    double rate(int turns) const;

private:
    std::array<std::deque<Sample>, 4> m_tiers;
};

/// At each sample, the points a turn since the sample `span` before it.
std::vector<double> scoreRates(const std::vector<Sample>& samples, int span);

} // namespace beetledeck
