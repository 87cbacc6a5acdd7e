#include "widgets/roundup/scene/heat_scale.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::roundup::ui {
namespace {

double nearestRoundNumber(double number)
{
    const double power = std::pow(10, std::floor(std::log10(number)));
    return power * std::ranges::min({1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0}, {},
                                    [&](double digits) { return std::abs(std::log(digits * power / number)); });
}

} // namespace

void HeatScale::follow(std::vector<double> values)
{
    // A few caves may exceed the top, so that one large heap or a hub does not dim all the rest.
    constexpr std::size_t cavesForOneBeyond = 50;
    constexpr double pace = 0.15;
    constexpr double tolerance = 1.25;
    if (values.empty())
        return;
    const auto hot = values.begin() + std::min(1 + values.size() / cavesForOneBeyond, values.size() - 1);
    std::ranges::nth_element(values, hot, std::greater());
    const double wanted = std::max(*hot, 1.0);
    const bool first = m_trend == 0;
    m_trend = first ? wanted : std::lerp(m_trend, wanted, pace);
    if (first || m_trend > m_top * tolerance || m_trend < m_top / tolerance)
        m_top = nearestRoundNumber(m_trend);
}

} // namespace beetledeck::roundup::ui
