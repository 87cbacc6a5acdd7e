#pragma once

#include "games/roundup/pilot/common/cost_model.h"
#include "games/roundup/pilot/rivals/rival_model.h"

namespace beetledeck::roundup {

/// Competes for hubs: the caves that a large share of all new coors reach without herding. A team seldom gives a hub
/// up, so a hub is worth far more than the few turns that the plan of a stay looks ahead.
///
/// We take one whenever we can, and leave it only for a better one. A rival's is besieged with a grenade every turn:
/// its owner catches nothing and may leave, and the coors that wait outside go to whoever has it then.
class HubStrategy {
public:
    HubStrategy(const DirectedEdges& edges, const RivalModel& rivals, const CostEstimator& estimator);

    /// Call this before CostEstimator::beginTurn(), which must leave out the energy that a siege needs.
    void beginTurn(const State& state);
    /// The hub that is worth a siege.
    std::optional<Cave> target() const { return m_target ? std::optional(m_target->cave) : std::nullopt; }
    void setConsentToSiege(bool hasConsent) { m_hasConsent = hasConsent; }
    /// The energy that is reserved for the siege.
    int energyKept() const { return m_hasConsent && m_target ? m_energyKept : 0; }
    /// The hub that we grenade in this turn, unless we get it.
    std::optional<Cave> besieged() const { return m_hasConsent && m_isFunded ? target() : std::nullopt; }
    bool includes(std::optional<Cave> cave) const { return std::ranges::count(m_hubs, cave, &Hub::cave) > 0; }
    /// A hub that is worth trying to move to. With `seemsFree`, those that had a rival's cage lately are left out.
    std::optional<Cave> betterHub(const Turn& turn, bool seemsFree) const;

    void archive(StateArchive& archive) { archive.teams("hub", m_hubs); }

private:
    struct Hub {
        Cave cave;
        float basin = 0; ///< the number of caves whose new coors are here after one move
        int failedSieges = 0;

        void archive(StateArchive& archive) { archive.field("failedSieges", failedSieges); }
    };

    Hub* bestTarget(const State& state);

    const RivalModel& m_rivals;
    const CostEstimator& m_estimator;
    std::vector<Hub> m_hubs;
    Hub* m_target = nullptr; ///< the hub that we besiege, or save up to besiege
    bool m_hasConsent = false;
    bool m_isFunded = false; ///< false while we save up for the siege
    int m_turnsOfSiege = 0;
    int m_restsUntil = 0;
    int m_energyKept = 0;
};

} // namespace beetledeck::roundup
