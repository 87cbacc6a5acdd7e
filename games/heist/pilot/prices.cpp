#include "games/heist/pilot/prices.h"

#include "games/common/state_archive.h"
#include "games/heist/pilot/tuning.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {
namespace {

float pointsPerSlot(const Workforce& workforce)
{
    return static_cast<float>(workforce.points()) / std::max(workforce.slotCount(), 1);
}

float drifted(float price, float demand, const Workforce& workforce)
{
    const float steadiness = std::sqrt(std::min((workforce.slotCount() + 1) / tuning.prices.slotsForFullDrift, 1.0F));
    return price * std::exp(tuning.prices.drift * steadiness * (std::min(demand, tuning.prices.greatestDemand) - 1));
}

} // namespace

void PriceController::update(const Workforce& workforce, const State& state, Demand demand, float income)
{
    if (m_point == 0)
        guessPrices(workforce, state);
    m_point = std::clamp(drifted(m_point, demand.points, workforce), tuning.prices.cheapestPoint,
                         tuning.prices.costliestPoint);
    m_imbalance = std::lerp(m_imbalance, demand.imbalance, tuning.prices.smoothing);
    m_income = std::lerp(m_income, income, tuning.prices.smoothing);
    m_slot = std::clamp(drifted(m_slot, demand.teams, workforce), tuning.prices.cheapestSlot * m_point,
                        static_cast<float>(highestLimit));

    const int headcount = state.recruits() + std::ssize(state.thieves());
    const int newcomers = std::max(headcount - std::exchange(m_headcount, headcount).value_or(headcount), 0);
    m_growth = std::lerp(m_growth, static_cast<float>(skillPoints * newcomers), tuning.prices.smoothing);
}

Prices PriceController::prices(const Workforce& workforce) const
{
    const float tilt = tuning.prices.imbalanceTilt * m_imbalance;
    return {m_point,
            m_point / (1 + std::max(tilt, 0.0F)),
            m_point / (1 + std::max(-tilt, 0.0F)),
            m_slot,
            m_point + m_slot / std::max(pointsPerSlot(workforce), tuning.prices.smallTeam),
            m_income};
}

void PriceController::archive(StateArchive& archive)
{
    archive.field("point", m_point).field("slot", m_slot).field("income", m_income).field("growth", m_growth);
    archive.field("imbalance", m_imbalance);
}

void PriceController::guessPrices(const Workforce& workforce, const State& state)
{
    // If nearly all slots are taken, the larger the teams are, the more of the cost is put on the slots.
    const float size = pointsPerSlot(workforce) / tuning.prices.evenTeamPoints;
    const float slotShare = workforce.freeSlots() * tuning.prices.scarceSlotRatio < workforce.slotCount()
                                ? size * size / (size * size + 1)
                                : 0;
    m_income = static_cast<float>(state.gauge());
    const float costs = tuning.prices.costShare * m_income;
    m_slot = slotShare * costs / std::max(workforce.slotCount(), 1);
    // Income is a poor guide early in the game, so the size of the explored area sets a lower bound on the price.
    const float least =
        std::min(tuning.prices.pointAcrossExplored / std::sqrt(static_cast<float>(state.explored().count())),
                 tuning.prices.firstPoint);
    m_point = (1 - slotShare) * std::max(costs / std::max(workforce.points(), 1), least);
}

} // namespace beetledeck::heist
