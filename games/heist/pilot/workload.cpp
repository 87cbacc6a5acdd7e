#include "games/heist/pilot/workload.h"

#include "games/heist/pilot/tuning.h"

#include <cmath>
#include <numeric>

namespace beetledeck::heist {
namespace {

// excess() and shareIn() have no branches, so that the compiler works on several turns at once.
float excess(float amount)
{
    return (amount + std::abs(amount)) / 2;
}

float shareIn(const Workload::Need& need, int turn)
{
    return static_cast<float>(static_cast<int>(turn >= need.from) & static_cast<int>(turn < need.until));
}

} // namespace

void Workload::reset(const Resources& resources, const Prices& prices, int window)
{
    m_window = window;
    m_prices = prices;
    m_points = std::max(resources.points(), skillPoints);
    m_pointStiffness = tuning.penalty.pointStiffness * std::max(prices.income / m_points, prices.point) / m_points;
    m_slotStiffness =
        tuning.penalty.slotStiffness * std::max(prices.income / std::max(resources.teams, 1), prices.slot);
    m_urgency.fill(0);
    for (int turn = 0; turn < window; ++turn) {
        const float urgency = m_urgency[turn] = 1 + tuning.penalty.urgency / (1 + turn / tuning.penalty.urgentTurns);
        // The penalty starts a little below full use, so that at full use its slope equals the rebate.
        const float usable = 1 - tuning.penalty.pointMargin -
                             tuning.penalty.rebate * prices.point / (urgency * m_pointStiffness * m_points);
        m_dexterity[turn] = -usable * resources.trained.dexterity;
        m_capacity[turn] = -usable * resources.trained.capacity;
        m_recruits[turn] = usable * (resources.untrained + resources.growth * turn);
        m_teams[turn] = tuning.penalty.rebate * prices.slot / (urgency * m_slotStiffness) - resources.teams;
    }
}

inline float Workload::lackOfPoints(int turn, float moreDexterity, float moreCapacity) const
{
    return excess(excess(m_dexterity[turn] + moreDexterity) + excess(m_capacity[turn] + moreCapacity) -
                  m_recruits[turn]);
}

inline float Workload::lackOfSlots(int turn, float moreTeams) const
{
    return excess(m_teams[turn] + moreTeams);
}

float Workload::penaltyOfChange(const Need& before, const Need& after) const
{
    std::array<float, lanes> sums{};
    const int end = std::min(std::max(before.until, after.until), m_window);
    for (int first = std::min(before.from, after.from) / lanes * lanes; first < end; first += lanes) {
        for (int lane = 0; lane < lanes; ++lane) {
            const int turn = first + lane;
            const float was = shareIn(before, turn);
            const float is = shareIn(after, turn);
            const float points = lackOfPoints(turn, is * after.dexterity - was * before.dexterity,
                                              is * after.capacity - was * before.capacity);
            const float oldPoints = lackOfPoints(turn, 0, 0);
            const float teams = lackOfSlots(turn, is - was);
            const float oldTeams = lackOfSlots(turn, 0);
            sums[lane] += m_urgency[turn] * (m_pointStiffness * (points * points - oldPoints * oldPoints) +
                                             m_slotStiffness * (teams * teams - oldTeams * oldTeams));
        }
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F) / 2 + rebateOn(before) - rebateOn(after);
}

void Workload::change(const Need& before, const Need& after)
{
    const auto add = [&](const Need& need, float sign) {
        for (int turn = need.from; turn < std::min(need.until, m_window); ++turn) {
            m_dexterity[turn] += sign * need.dexterity;
            m_capacity[turn] += sign * need.capacity;
            m_teams[turn] += sign;
        }
    };
    add(before, -1);
    add(after, 1);
}

Demand Workload::demand() const
{
    const int turns = std::max<int>(tuning.penalty.settledShare * m_window, 1);
    Demand sum{0, 0};
    for (int turn = 0; turn < turns; ++turn) {
        sum.points += m_urgency[turn] * m_pointStiffness * lackOfPoints(turn, 0, 0);
        sum.imbalance += excess(-m_dexterity[turn]) - excess(-m_capacity[turn]);
        sum.teams += m_urgency[turn] * m_slotStiffness * lackOfSlots(turn, 0);
    }
    return {sum.points / (turns * tuning.penalty.rebate * m_prices.point),
            sum.teams / (turns * tuning.penalty.rebate * m_prices.slot), sum.imbalance / (turns * m_points)};
}

float Workload::rebateOn(const Need& need) const
{
    // Within the window, the penalty replaces a part of each price. Resources that would be idle are thus cheap.
    const int turns = std::max(std::min(need.until, m_window) - need.from, 0);
    return turns * tuning.penalty.rebate *
           (m_prices.dexterity * need.dexterity + m_prices.capacity * need.capacity + m_prices.slot);
}

} // namespace beetledeck::heist
