#include "games/arena/statistics.h"

#include <boost/math/distributions/students_t.hpp>

#include <cmath>
#include <limits>

namespace beetledeck::arena {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The margin of a fixed number of samples, in standard errors.
double studentFactor(double count, double risk)
{
    return quantile(complement(boost::math::students_t(count - 1), risk / 2));
}

/// The margin, in standard errors, of Wang and Ramdas's Gaussian-mixture t confidence sequence (arXiv:2310.03722).
double sequenceFactor(double count, double risk)
{
    // This precision of the mixture makes the interval finite from the ninth sample on. With fewer samples,
    // all-or-nothing scores would too often be equal by chance, and give too narrow an interval.
    constexpr double precision = 8;
    const double weight = count + precision;
    const double level = std::pow(risk * risk * precision / weight, 1 / count);
    const double room = level * weight - precision;
    return room > 0 ? std::sqrt((count - 1) * weight * (1 - level) / room) : unbounded;
}

} // namespace

Verdict Estimate::verdict() const
{
    if (std::abs(mean) <= margin)
        return Verdict::Undecided;
    return mean > 0 ? Verdict::Better : Verdict::Worse;
}

void RunningMean::add(double sample)
{
    const double step = sample - m_mean;
    m_mean += step / ++m_count;
    m_squares += step * (sample - m_mean);
}

Estimate RunningMean::estimate(const Confidence& confidence) const
{
    if (m_count < 2)
        return {m_mean, unbounded};
    const double risk = Confidence::risk / confidence.intervals;
    const double factor = confidence.sequential ? sequenceFactor(m_count, risk) : studentFactor(m_count, risk);
    return {m_mean, std::isinf(factor) ? unbounded : factor * std::sqrt(m_squares / (m_count - 1) / m_count)};
}

} // namespace beetledeck::arena
