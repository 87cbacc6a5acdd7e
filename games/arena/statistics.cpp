#include "games/arena/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace beetledeck::arena {
namespace {

/// The 97.5% point of Student's t. From five degrees up, its series in 1/degrees is right to 0.1%.
double studentFactor(int degrees)
{
    static constexpr std::array fewDegrees = {12.706, 4.303, 3.182, 2.776};
    if (degrees <= std::ssize(fewDegrees))
        return fewDegrees[degrees - 1];
    const double inverse = 1.0 / degrees;
    return 1.95996 + inverse * (2.3723 + inverse * (2.8225 + inverse * (2.5558 + inverse * 1.5895)));
}

} // namespace

Estimate Estimate::of(std::span<const double> samples)
{
    const int count = static_cast<int>(samples.size());
    const double mean = count == 0 ? 0 : std::accumulate(samples.begin(), samples.end(), 0.0) / count;
    if (count < 2)
        return {mean, std::numeric_limits<double>::infinity()};
    double squares = 0;
    for (const double sample : samples)
        squares += (sample - mean) * (sample - mean);
    return {mean, studentFactor(count - 1) * std::sqrt(squares / (count - 1) / count)};
}

Verdict Estimate::verdict() const
{
    if (std::abs(mean) <= margin)
        return Verdict::Undecided;
    return mean > 0 ? Verdict::Better : Verdict::Worse;
}

void SequentialTest::add(double difference)
{
    if (m_verdict != Verdict::Undecided || difference == 0)
        return;
    m_largest = std::max(m_largest, std::abs(difference));
    for (std::size_t gambler = 0; gambler < stakes.size(); ++gambler)
        m_money[gambler] *= 1 + stakes[gambler] * difference / m_largest;
    if (std::accumulate(m_money.begin(), m_money.end(), 0.0) / stakes.size() >= 1 / risk)
        m_verdict = stakes[std::ranges::max_element(m_money) - m_money.begin()] > 0 ? Verdict::Better : Verdict::Worse;
}

} // namespace beetledeck::arena
