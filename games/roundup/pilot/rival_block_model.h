#pragma once

#include "games/roundup/pilot/tuning.h"

#include <array>

namespace beetledeck::roundup {

/// Learns what share of a cave's coors fails to take an open exit because of rivals' blocks and grain.
///
/// The share is a sum of a few features, fitted by least squares, with no negative weight, to the shortfall in every
/// cave that the coors should have reached.
class RivalBlockModel {
public:
    /// The facts about a cave that may lead rivals to block it or put grain in it.
    struct Exposure {
        float size = 0;        ///< its coors, as a multiple of the top inflow
        float cageInside = 0;  ///< the chance of a rival's cage in it
        float cagesAround = 0; ///< the rivals' cages to expect behind its other exits
        float trapped = 0;     ///< the chance that its coors were trapped in the last move
        int exits = 1;
    };
    static constexpr int featureCount = 8;
    using Features = std::array<float, featureCount>;

    static Features featuresOf(const Exposure& exposure);
    float loss(const Features& features) const;

    /// Adds one cave as a sample. `atStake` sums its neighbours' features, weighted by the coors expected from each.
    void add(const Features& atStake, float shortfall, float weight);
    /// Fits the weights again. Call this once a turn, after adding that turn's samples.
    void fit();
    void archive(auto& archive)
    {
        archive.field("products", m_products).field("moments", m_moments).field("weights", m_weights);
    }

private:
    std::array<Features, featureCount> m_products{};
    Features m_moments{};
    Features m_weights = tuning.rivalBlocks.firstGuess;
};

} // namespace beetledeck::roundup
