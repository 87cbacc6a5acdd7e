#include "games/heist/pilot/prices.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {
namespace {

constexpr float cheapestPoint = 2e-4F;
constexpr float dearestPoint = 0.25F;
constexpr float firstPoint = 0.02F;
/// Of a point's price: any lower, and the slot's price would take long to matter when the slots run out.
constexpr float cheapestSlot = 2.5F;
/// The share by which a steady price moves in a turn, at the most.
constexpr float pointDrift = 0.0045F;
constexpr float slotDrift = 0.01F;
/// At the right prices the gang costs about this share of what it earns.
constexpr float costShare = 0.9F;

float pointsPerSlot(const Roster& roster)
{
    return static_cast<float>(roster.points()) / std::max(roster.slotCount(), 1);
}

/// A pool must hold a little, or no large team could ever be made.
float wantedIdle(const Roster& roster)
{
    return std::max(1.1F * std::sqrt(static_cast<float>(roster.points())), 0.7F * pointsPerSlot(roster)) + skillPoints;
}

/// Idle dexterity that lacks the capacity to work with, or, if negative, the other way round. In wanted pools.
float imbalance(const Roster& roster)
{
    constexpr float usual = 0.6F;
    const float lead = (roster.idleSkills().dexterity - roster.idleSkills().capacity) / wantedIdle(roster);
    return lead - std::clamp(lead, -usual, usual);
}

/// From -1 with an empty pool, through 0, to 2 with an overflowing one. A surplus of one skill does not count:
/// lowering both prices for it would only lengthen the tours.
float glut(const Roster& roster)
{
    return std::min(roster.idlePoints() / wantedIdle(roster) - std::abs(imbalance(roster)) - 1, 2.0F);
}

/// From -1 with many slots free, through 0, to 1 with none.
float crowding(const Roster& roster)
{
    const float wantedFree = std::max(0.07F * roster.slotCount(), 0.15F);
    return std::max(1 - roster.freeSlots() / wantedFree, -1.0F);
}

} // namespace

void Market::update(const Roster& roster, const State& state)
{
    if (m_point == 0)
        guess(roster, state);
    m_point = std::clamp(m_point * std::exp(-pointDrift * glut(roster)), cheapestPoint, dearestPoint);

    // A slot is worth no more than the slots earn on average. The best recent income stands for what they can earn,
    // because that of a few teams comes in lumps.
    m_bestIncome = std::max(m_bestIncome * 0.999F, static_cast<float>(state.gauge()));
    const float dearestSlot = costShare * m_bestIncome / std::max(roster.slotCount(), 1);
    m_slot = std::max(std::min(m_slot * std::exp(slotDrift * crowding(roster)), dearestSlot), cheapestSlot * m_point);
}

Prices Market::steadyPrices(const Roster& roster) const
{
    constexpr float smallTeam = 100;
    return {m_point, m_point, m_slot, m_point + m_slot / std::max(pointsPerSlot(roster), smallTeam)};
}

Prices Market::spotPrices(const Roster& roster) const
{
    // Spare dexterity lets a team make up for a bank that it finds empty.
    constexpr float dexterityRebate = 0.9F;
    const float point = m_point * std::exp(-0.02F * glut(roster));
    const float tilt = 0.1F * imbalance(roster);
    // With few slots, the one that has just come free says little.
    const float slotSwing = 0.01F * std::min(roster.slotCount(), 50);
    return {.dexterity = dexterityRebate * point / (1 + std::max(tilt, 0.0F)),
            .capacity = point / (1 + std::max(-tilt, 0.0F)),
            .slot = m_slot * std::exp(slotSwing * crowding(roster)),
            .carrying = steadyPrices(roster).carrying};
}

void Market::guess(const Roster& roster, const State& state)
{
    // Once the slots are nearly all taken, their share of the costs grows with the teams; it is half at 500 points.
    const float size = pointsPerSlot(roster) / 500;
    const float slotShare = roster.freeSlots() * 6 < roster.slotCount() ? size * size / (size * size + 1) : 0;
    const float costs = costShare * static_cast<float>(state.gauge());
    m_slot = slotShare * costs / std::max(roster.slotCount(), 1);
    // Early income says little, but what is explored shows how far the gang has needed to go.
    const float least = std::min(0.3F / std::sqrt(static_cast<float>(state.explored().count())), firstPoint);
    m_point = (1 - slotShare) * std::max(costs / std::max(roster.points(), 1), least);
}

} // namespace beetledeck::heist
