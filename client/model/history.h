#pragma once

#include "client/model/status.h"

#include <array>
#include <map>

namespace beetledeck {

/// A client's figures over time, in bounded memory: the latest turns one by one, older ones averaged in tiers.
class History {
public:
    static constexpr std::size_t samplesInTier = 600;
    static constexpr std::size_t mergedAtOnce = 8;
    static constexpr int turnsInRate = 60;

    /// A turn given again is replaced; an earlier one starts the history anew.
    void add(const Sample& sample);
    /// Oldest first. The four tiers cover 350,000 turns, which is four days of one-second turns.
    std::vector<Sample> samples() const;
    /// For each of those samples, the rate over `turnsInRate` as it was in that turn. Merging never changes it.
    std::vector<double> rates() const;
    int lastTurn() const { return m_tiers[0].empty() ? 0 : m_tiers[0].back().turn; }
    /// Points a turn, over the last `turns`.
    double rate(int turns) const;

private:
    struct Entry : Sample {
        double rate = 0;
    };

    std::array<std::deque<Entry>, 4> m_tiers;
};

/// A bot's charts by name. Each value is kept in a sample's score.
using Charts = std::map<QString, History>;

/// With more than a few dozen charts, the one that has had no value for longest is dropped.
void plot(Charts& charts, const QString& name, int turn, double value);

} // namespace beetledeck
