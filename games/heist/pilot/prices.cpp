#include "games/heist/pilot/prices.h"

#include "games/common/state_archive.h"
#include "games/heist/pilot/tuning.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {
namespace {

float pointsPerSlot(const Roster& roster)
{
    return static_cast<float>(roster.points()) / std::max(roster.slotCount(), 1);
}

float drifted(float price, float pressure, const Roster& roster)
{
    const float steadiness = std::sqrt(std::min((roster.slotCount() + 1) / tuning.prices.slotsForFullDrift, 1.0F));
    return price *
           std::exp(tuning.prices.drift * steadiness * (std::min(pressure, tuning.prices.greatestPressure) - 1));
}

} // namespace

void Market::update(const Roster& roster, const State& state, Pressure pressure, float income)
{
    if (m_point == 0)
        guess(roster, state);
    m_point =
        std::clamp(drifted(m_point, pressure.points, roster), tuning.prices.cheapestPoint, tuning.prices.dearestPoint);
    m_imbalance = std::lerp(m_imbalance, pressure.imbalance, tuning.prices.smoothing);
    m_income = std::lerp(m_income, income, tuning.prices.smoothing);
    m_slot = std::clamp(drifted(m_slot, pressure.teams, roster), tuning.prices.cheapestSlot * m_point,
                        static_cast<float>(highestLimit));

    const int headcount = state.recruits() + std::ssize(state.thieves());
    const int newcomers = std::max(headcount - std::exchange(m_headcount, headcount).value_or(headcount), 0);
    m_growth = std::lerp(m_growth, static_cast<float>(skillPoints * newcomers), tuning.prices.smoothing);
}

Prices Market::prices(const Roster& roster) const
{
    const float tilt = tuning.prices.imbalanceTilt * m_imbalance;
    return {m_point,
            m_point / (1 + std::max(tilt, 0.0F)),
            m_point / (1 + std::max(-tilt, 0.0F)),
            m_slot,
            m_point + m_slot / std::max(pointsPerSlot(roster), tuning.prices.smallTeam),
            m_income};
}

void Market::archive(StateArchive& archive)
{
    archive.field("point", m_point).field("slot", m_slot).field("income", m_income).field("growth", m_growth);
    archive.field("imbalance", m_imbalance);
}

void Market::guess(const Roster& roster, const State& state)
{
    // Once the slots are nearly all taken, their share of the costs grows with the teams.
    const float size = pointsPerSlot(roster) / tuning.prices.evenTeamPoints;
    const float slotShare =
        roster.freeSlots() * tuning.prices.scarceSlotRatio < roster.slotCount() ? size * size / (size * size + 1) : 0;
    m_income = static_cast<float>(state.gauge());
    const float costs = tuning.prices.costShare * m_income;
    m_slot = slotShare * costs / std::max(roster.slotCount(), 1);
    // Early income says little, but what is explored shows how far the gang has needed to go.
    const float least =
        std::min(tuning.prices.pointAcrossExplored / std::sqrt(static_cast<float>(state.explored().count())),
                 tuning.prices.firstPoint);
    m_point = (1 - slotShare) * std::max(costs / std::max(roster.points(), 1), least);
}

} // namespace beetledeck::heist
