#include "games/arena/spsa.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace beetledeck::arena {
namespace {

// These four are shares of an axis's range.
constexpr double firstRadius = 0.3;
constexpr double lastRadius = 0.1;
constexpr double firstStep = 0.15;
constexpr double lastStep = 0.02;

constexpr double leastWholeRadius = 0.6;
/// The weight of the latest gain in an axis's mean square.
constexpr double newGainWeight = 0.25;
/// The centres of this last share of the rounds are averaged, which cancels much of their noise.
constexpr double averagedShare = 0.4;

} // namespace

Spsa::Spsa(std::vector<Axis> axes, int rounds, std::uint64_t seed)
    : m_axes(std::move(axes)), m_rounds(rounds), m_random(seed), m_meanSquares(m_axes.size())
{
    for (const Axis& axis : m_axes)
        m_centre.push_back(std::clamp(axis.start, axis.low, axis.high));
    m_estimate = m_centre;
    chooseTrials();
}

void Spsa::endRound(const std::vector<double>& scores)
{
    const int averaged = std::max(m_round + 1 - static_cast<int>(m_rounds * (1 - averagedShare)), 1);
    for (std::size_t index = 0; index < m_axes.size(); ++index) {
        double gain = 0;
        for (std::size_t trial = 0; trial < m_trials.size(); trial += 2) {
            const double lead = scores[trial] - scores[trial + 1];
            gain += m_trials[trial][index] > m_trials[trial + 1][index] ? lead : -lead;
        }
        // A gain is measured against the axis's own recent ones, so a number that matters little moves as freely as one
        // that matters much.
        double& meanSquare = m_meanSquares[index];
        meanSquare = std::lerp(meanSquare, gain * gain, meanSquare > 0 ? newGainWeight : 1);
        const Axis& axis = m_axes[index];
        const double step = meanSquare > 0 ? scheduled(firstStep, lastStep) * gain / std::sqrt(meanSquare) : 0;
        m_centre[index] = std::clamp(m_centre[index] + step * (axis.high - axis.low), axis.low, axis.high);
        m_estimate[index] = std::lerp(m_estimate[index], m_centre[index], 1.0 / averaged);
    }
    ++m_round;
    chooseTrials();
}

double Spsa::scheduled(double first, double last) const
{
    return first * std::pow(last / first, static_cast<double>(m_round) / m_rounds);
}

void Spsa::chooseTrials()
{
    // Each axis takes its signs from a column of its own in a Hadamard matrix. The columns are orthogonal, so the
    // effect of one axis cancels out of the gain of every other.
    std::vector<std::size_t> columns(std::bit_ceil(m_axes.size()));
    std::iota(columns.begin(), columns.end(), 0);
    m_random.shuffle(columns);
    m_trials.assign(2 * columns.size(), m_centre);
    for (std::size_t index = 0; index < m_axes.size(); ++index) {
        const Axis& axis = m_axes[index];
        double share = scheduled(firstRadius, lastRadius);
        // While a number has made no difference at all, the trials look for one further away.
        if (m_round > 0 && m_meanSquares[index] == 0)
            share = m_random.real(share, 1);
        const double radius = std::max(share * (axis.high - axis.low), axis.isWhole ? leastWholeRadius : 0);
        const std::size_t flip = m_random.below(2);
        for (std::size_t trial = 0; trial < m_trials.size(); ++trial) {
            const bool isAbove = (std::popcount(trial / 2 & columns[index]) + trial + flip) % 2 == 0;
            m_trials[trial][index] = std::clamp(m_centre[index] + (isAbove ? radius : -radius), axis.low, axis.high);
        }
    }
}

} // namespace beetledeck::arena
