#pragma once

#include <array>
#include <numeric>

namespace beetledeck::roundup {

/// A weighted sum of features, whose weights are learned during the game by a Kalman filter. That takes tens of turns,
/// where gradient descent would need hundreds.
template <int Count>
class Regression {
public:
    using Features = std::array<double, Count>;

    Regression(const Features& firstWeights, double variance) : m_weights(firstWeights) { addVariance(variance); }

    double sum(const Features& features) const { return dot(features, m_weights); }

    /// Learns from one sample. `slope` is the derivative of its log-likelihood by sum(), and `curvature` is minus the
    /// second derivative.
    void learn(const Features& features, double slope, double curvature)
    {
        Features gain{};
        for (int row = 0; row < Count; ++row)
            gain[row] = dot(features, m_covariance[row]);
        const double damping = 1 / (1 + curvature * dot(features, gain));
        for (int row = 0; row < Count; ++row) {
            m_weights[row] += damping * slope * gain[row];
            for (int column = 0; column < Count; ++column)
                m_covariance[row][column] -= damping * curvature * (gain[row] * gain[column]);
        }
    }
    /// Makes every weight less certain, so that it can follow a change.
    void addVariance(double variance)
    {
        for (int row = 0; row < Count; ++row)
            m_covariance[row][row] += variance;
    }
    void archive(auto& archive) { archive.field("weights", m_weights).field("covariance", m_covariance); }

private:
    static double dot(const Features& first, const Features& second)
    {
        return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
    }

    Features m_weights;
    std::array<Features, Count> m_covariance{};
};

} // namespace beetledeck::roundup
