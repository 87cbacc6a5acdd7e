#pragma once

#include "games/roundup/model/snapshot.h"
#include "games/roundup/pilot/funnel_planner.h"
#include "games/roundup/pilot/hub_strategy.h"
#include "games/roundup/pilot/stay_planner.h"

namespace beetledeck::roundup {

/// Plans the pilot's turns on one map: it learns from the last move, places the cage, and then chooses closures.
class TurnPlanner {
public:
    explicit TurnPlanner(const CaveGraph& graph) : m_edges(graph), m_rivals(m_edges), m_hubs(m_edges, m_rivals) {}
    TurnPlanner(const TurnPlanner&) = delete;
    TurnPlanner& operator=(const TurnPlanner&) = delete;

    /// Call this before plan() in each turn. A second call in the same turn does nothing.
    void observe(const State& state);
    Orders plan(const State& state, const PlanContext& context);
    Intent intent() const;
    /// Stores what has been learned about the game, but not the plans of the current turn.
    void archive(StateArchive& archive);

private:
    struct Site {
        int cave = 0;
        float value = 0; ///< the value of a stay that starts now, less the cage's price
    };

    void beginTurn(const State& state, const PlanContext& context);
    Orders planHubOrders(const State& state, const PlanContext& context);
    Orders planCageAndClosures(const State& state, const PlanContext& context);
    int spareEnergy(const State& state) const;
    StayPlanner::Request requestFor(int cave, const State& state, const PlanContext& context) const;
    void rankSites(const State& state, const PlanContext& context);
    /// Returns the move of the cage, and the closures that would follow if it is accepted.
    Orders withClosures(const Order& move, State state, PlanContext context);
    float chanceTaken(int cave) const;
    std::optional<Order> moveCage(const State& state, const PlanContext& context);
    Orders planFunnel(const State& state, const PlanContext& context);
    Orders planClosures(const State& state, const PlanContext& context);
    void publishLaterClosures(int firstTurn);

    DirectedEdges m_edges;
    RivalModel m_rivals;
    HubStrategy m_hubs;
    CostEstimator m_costEstimator;
    StayPlanner m_stayPlanner;
    std::optional<FlowForecast> m_flowForecast;
    std::optional<FunnelPlanner> m_funnelPlanner;
    std::optional<int> m_funnelPlannedTurn;
    std::optional<int> m_observedTurn;
    std::optional<int> m_plannedTurn;
    int m_energyAtStart = 0;
    int m_callsAtStart = 0;
    int m_triesAtHubs = 0; ///< the attempts to cage a hub in this turn
    float m_callShortage = 0;
    std::optional<std::vector<Site>> m_sites;    ///< this turn's candidates for the cage, best first
    std::vector<Operation> m_closuresInForecast; ///< the closures that m_flowForecast includes
    /// What this turn's operations will be once all our orders are carried out.
    std::optional<std::vector<Operation>> m_finishedOperations;
    Intent m_intent;
};

} // namespace beetledeck::roundup
