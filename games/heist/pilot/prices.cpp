#include "games/heist/pilot/prices.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {
namespace {

float pointsPerSlot(const Roster& roster)
{
    return static_cast<float>(roster.points()) / std::max(roster.slotCount(), 1);
}

/// A pool must hold a little, or no large team could ever be made.
float wantedIdle(const Roster& roster)
{
    return std::max(tuning.prices.poolByGang * std::sqrt(static_cast<float>(roster.points())),
                    tuning.prices.poolByTeam * pointsPerSlot(roster)) +
           skillPoints;
}

/// Idle dexterity that lacks the capacity to work with, or, if negative, the other way round. In wanted pools.
float imbalance(const Roster& roster)
{
    const float lead = (roster.idleSkills().dexterity - roster.idleSkills().capacity) / wantedIdle(roster);
    return lead - std::clamp(lead, -tuning.prices.usualImbalance, tuning.prices.usualImbalance);
}

/// From -1 with an empty pool, through 0, to 2 with an overflowing one. A surplus of one skill does not count:
/// lowering both prices for it would only lengthen the tours.
float glut(const Roster& roster)
{
    return std::min(roster.idlePoints() / wantedIdle(roster) - std::abs(imbalance(roster)) - 1,
                    tuning.prices.greatestGlut);
}

/// From -1 with many slots free, through 0, to 1 with none.
float crowding(const Roster& roster)
{
    const float wantedFree = std::max(tuning.prices.freeSlotShare * roster.slotCount(), tuning.prices.leastFreeSlots);
    return std::max(1 - roster.freeSlots() / wantedFree, -1.0F);
}

} // namespace

void Market::update(const Roster& roster, const State& state)
{
    if (m_point == 0)
        guess(roster, state);
    m_point = std::clamp(m_point * std::exp(-tuning.prices.pointDrift * glut(roster)), tuning.prices.cheapestPoint,
                         tuning.prices.dearestPoint);

    // A slot is worth no more than the slots earn on average. The best recent income stands for what they can earn,
    // because that of a few teams comes in lumps.
    m_bestIncome = std::max(m_bestIncome * tuning.prices.bestIncomeMemory, static_cast<float>(state.gauge()));
    const float dearestSlot = tuning.prices.costShare * m_bestIncome / std::max(roster.slotCount(), 1);
    m_slot = std::max(std::min(m_slot * std::exp(tuning.prices.slotDrift * crowding(roster)), dearestSlot),
                      tuning.prices.cheapestSlot * m_point);
}

Prices Market::steadyPrices(const Roster& roster) const
{
    return {m_point, m_point, m_slot, m_point + m_slot / std::max(pointsPerSlot(roster), tuning.prices.smallTeam)};
}

Prices Market::spotPrices(const Roster& roster) const
{
    const float point = m_point * std::exp(-tuning.prices.glutSwing * glut(roster));
    const float tilt = tuning.prices.imbalanceTilt * imbalance(roster);
    const float slotSwing = tuning.prices.swingPerSlot * std::min(roster.slotCount(), tuning.prices.slotsForFullSwing);
    return {.dexterity = tuning.prices.dexterityRebate * point / (1 + std::max(tilt, 0.0F)),
            .capacity = point / (1 + std::max(-tilt, 0.0F)),
            .slot = m_slot * std::exp(slotSwing * crowding(roster)),
            .carrying = steadyPrices(roster).carrying};
}

void Market::guess(const Roster& roster, const State& state)
{
    // Once the slots are nearly all taken, their share of the costs grows with the teams.
    const float size = pointsPerSlot(roster) / tuning.prices.evenTeamPoints;
    const float slotShare =
        roster.freeSlots() * tuning.prices.scarceSlotRatio < roster.slotCount() ? size * size / (size * size + 1) : 0;
    const float costs = tuning.prices.costShare * static_cast<float>(state.gauge());
    m_slot = slotShare * costs / std::max(roster.slotCount(), 1);
    // Early income says little, but what is explored shows how far the gang has needed to go.
    const float least =
        std::min(tuning.prices.pointAcrossExplored / std::sqrt(static_cast<float>(state.explored().count())),
                 tuning.prices.firstPoint);
    m_point = (1 - slotShare) * std::max(costs / std::max(roster.points(), 1), least);
}

} // namespace beetledeck::heist
