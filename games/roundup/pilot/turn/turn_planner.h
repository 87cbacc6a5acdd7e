#pragma once

#include "games/roundup/model/snapshot.h"
#include "games/roundup/pilot/search/funnel_planner.h"
#include "games/roundup/pilot/search/stay_planner.h"
#include "games/roundup/pilot/turn/hub_strategy.h"
#include "games/roundup/pilot/turn/turn.h"

namespace beetledeck::roundup {

/// A cave for the cage, and the stay that would begin there now.
struct Site {
    Cave cave;
    float value = 0; ///< the coors that it is worth, after the price of its energy and its turns
    StayOutlook outlook;
};

/// Judges the pilot's turns on one map: it learns from the last move, ranks the caves for the cage, and chooses
/// closures. Whether there is consent to act on that is for PlanRunner to decide.
class TurnPlanner {
public:
    explicit TurnPlanner(const CaveGraph& graph) : m_edges(graph), m_rivals(m_edges), m_hubs(m_edges, m_rivals) {}
    TurnPlanner(const TurnPlanner&) = delete;
    TurnPlanner& operator=(const TurnPlanner&) = delete;

    /// Call these two first in each turn. A second call in the same turn does nothing.
    void observe(const State& state);
    void beginTurn(const Turn& turn);

    /// The best caves to move the cage to, best first. They may have been ranked before this turn's closures.
    const std::vector<Site>& sites(const Turn& turn);
    Site site(Cave cave, const Turn& turn);
    /// The same for a stay that lasts that long whatever it catches.
    Site siteFor(int turns, Cave cave, const Turn& turn);
    /// Empty if staying is better, or if a move cannot be afforded.
    std::optional<Cave> bestMove(const Turn& turn);
    /// A hub that is worth trying to move to. With `seemsFree`, those that had a rival's cage lately are left out.
    std::optional<Cave> betterHub(const Turn& turn, bool seemsFree) const;
    float chanceTaken(Cave cave) const;

    /// Counts an attempt at a hub, and returns false if there have been enough in this turn.
    bool takeTryAtHub(const Turn& turn);
    Order moveTo(Cave cave, const Turn& turn);
    /// The closures for the cage where it is.
    Orders closures(const Turn& turn);
    /// True once the closures that were chosen have all been bought.
    bool isFinished(const State& state) const { return m_finishedOperations == state.operations(); }
    void reopen() { m_finishedOperations.reset(); }

    HubStrategy& hubs() { return m_hubs; }
    int inflow(Cave cave) const { return qRound(m_rivals.inflow(DirectedEdges::indexOf(cave))); }
    float topInflow() const { return m_rivals.topInflow(); }
    float income() const { return m_costEstimator.income(); }
    /// The energy beyond the stock that the pilot aims at.
    float savings(const State& state) const;
    /// `correction` multiplies the coors that are forecast for each site.
    Intent intent(double correction) const;
    /// Empty unless the closures around the cage were planned in this turn.
    std::vector<Intent::ClosureGain> closureGains(const State& state) const;
    /// Stores what has been learned about the game, but not the plans of the current turn.
    void archive(StateArchive& archive);

private:
    /// Brings the forecast up to date with this turn's refusals and closures.
    void forecast(const Turn& turn);
    int spareEnergy(const State& state) const;
    StayPlanner::Request requestFor(Cave cave, const Turn& turn) const;
    Site plan(const StayPlanner::Request& request, const State& state, int turns = 0);
    void rankSites(const Turn& turn);
    void noteBestMove();
    Orders planFunnel(const Turn& turn);
    Orders planClosures(const Turn& turn);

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
    std::vector<Site> m_sites;
    std::optional<int> m_rankedTurn;
    bool m_sitesFitForecast = false;
    bool m_hasNotedBestMove = false;
    std::vector<Operation> m_closuresInForecast; ///< the closures that m_flowForecast includes
    /// What this turn's operations will be once all our orders are carried out.
    std::optional<std::vector<Operation>> m_finishedOperations;
    /// What a coor that arrives in each cave is worth to a stay in m_worthCave; empty until one is planned in this
    /// turn.
    std::vector<float> m_worth;
    Cave m_worthCave;
};

} // namespace beetledeck::roundup
