#pragma once

#include "games/common/state_archive.h"
#include "games/roundup/model/state.h"
#include "games/roundup/pilot/common/cost_model.h"
#include "games/roundup/pilot/rivals/rival_model.h"

#include <functional>

namespace beetledeck::roundup {

/// Competes for hubs: the caves that a large share of all new coors reach without herding. A team seldom gives a hub
/// up, so a hub is worth far more than the few turns that StayPlanner looks ahead.
///
/// We take one whenever we can, and leave it only for a better one. A rival's is besieged with a grenade every turn:
/// its owner catches nothing and may leave, and the coors that wait outside go to whoever has it then.
class HubStrategy {
public:
    HubStrategy(const DirectedEdges& edges, const RivalModel& rivals);

    /// Call this before CostEstimator::beginTurn(), which must leave out the energy that a siege needs.
    void beginTurn(const State& state, std::optional<int> income, const CostModel& costs);
    /// The hub that is worth a siege.
    std::optional<Cave> target() const;
    /// One of these two follows beginTurn(), depending on whether there is consent to the siege.
    void pressSiege(const State& state, int energy);
    void pauseSiege();
    /// The energy that is reserved for the siege.
    int energyKept() const { return m_energyKept; }
    /// The hub that we grenade in this turn, unless we get it.
    std::optional<int> besieged() const { return m_isUnderWay ? m_target : std::nullopt; }
    bool includes(std::optional<Cave> cave) const;

    /// The best hub that beats the cage's place by more than `cost`, among those that are `eligible`.
    std::optional<Cave> betterHub(const State& state, float cost, const std::function<bool(Cave)>& eligible) const;

    void archive(StateArchive& archive);

private:
    struct Hub {
        int cave = 0;
        float share = 0; ///< the share of all new coors that are here after one move
        int failedSieges = 0;

        void archive(StateArchive& archive) { archive.field("failedSieges", failedSieges); }
    };

    const Hub* find(std::optional<Cave> cave) const;
    void chooseTarget(const State& state, float grenadeCost);
    void giveUp();

    const DirectedEdges& m_edges;
    const RivalModel& m_rivals;
    std::vector<Hub> m_hubs;
    float m_income = 0;
    std::optional<int> m_leastIncome;
    int m_incomesSeen = 0;
    std::optional<int> m_target; ///< the cave of the hub that we besiege, or save up to besiege
    bool m_isUnderWay = false;   ///< false while we save up for the siege
    int m_turnsOfSiege = 0;
    int m_turnsOfRest = 0;
    int m_energyKept = 0;
};

} // namespace beetledeck::roundup
