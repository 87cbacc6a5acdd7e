#pragma once

#include "games/roundup/model/snapshot.h"
#include "games/roundup/pilot/search/funnel_planner.h"
#include "games/roundup/pilot/search/stay_planner.h"
#include "games/roundup/pilot/turn/hub_strategy.h"

namespace beetledeck::roundup {

/// Judges the pilot's turns on one map: it learns from the last move, ranks the caves for the cage, and chooses
/// closures. Whether there is consent to act on that is for PlanRunner to decide.
class TurnPlanner {
public:
    explicit TurnPlanner(const CaveGraph& graph) : m_edges(graph) {}
    TurnPlanner(const TurnPlanner&) = delete;
    TurnPlanner& operator=(const TurnPlanner&) = delete;

    /// Call these two first for each batch of orders. They do their work once a turn.
    void observe(const State& state);
    void beginTurn(const Turn& turn);

    /// The best caves to move the cage to, best first. They may have been ranked before this turn's closures.
    const std::vector<Site>& sites(const Turn& turn);
    /// With `turns`, the stay lasts that long whatever it catches.
    Site site(Cave cave, const Turn& turn, int turns = 0);
    /// Empty if staying is better, or if a move cannot be afforded.
    std::optional<Cave> bestMove(const Turn& turn);
    float chanceTaken(Cave cave) const;

    Order moveTo(Cave cave, const Turn& turn);
    /// The closures for the cage where it is.
    Orders closures(const Turn& turn);
    /// True once the closures that were chosen have all been bought.
    bool isFinished(const State& state) const { return m_progress.finishedOperations == state.operations(); }
    void reopen() { m_progress.finishedOperations.reset(); }

    HubStrategy& hubs() { return m_hubs; }
    const CostEstimator& estimator() const { return m_estimator; }
    int inflow(Cave cave) const { return qRound(m_rivals.inflow(DirectedEdges::indexOf(cave))); }
    float topInflow() const { return m_rivals.topInflow(); }
    /// `correction` multiplies the coors that are forecast for each site.
    Intent intent(const State& state, double correction) const;
    /// Stores what has been learned about the game, but not the plans of the current turn.
    void archive(StateArchive& archive);

private:
    /// What has been worked out so far in one turn.
    struct Progress {
        std::optional<int> turn;
        bool hasBegun = false;
        std::optional<std::size_t> closuresWhenRanked;
        std::optional<Site> stayInPlace; ///< the latest that was planned for the cage where it is
        bool isFunnelPlanned = false;
        /// What this turn's operations will be once all our orders are carried out.
        std::optional<std::vector<Operation>> finishedOperations;
    };

    /// Brings the forecast up to date with this turn's closures.
    FlowForecast& forecast(const Turn& turn);
    int spareEnergy(const State& state) const;
    void rankSites(const Turn& turn);
    Orders planFunnel(const Turn& turn);
    Orders planClosures(const Turn& turn);

    DirectedEdges m_edges;
    RivalModel m_rivals{m_edges};
    CostEstimator m_estimator;
    HubStrategy m_hubs{m_edges, m_rivals, m_estimator};
    std::optional<FunnelPlanner> m_funnelPlanner;
    /// The last turn's ranking stands until this turn's is made, so that the table does not blink.
    std::vector<Site> m_sites;
    std::optional<FlowForecast> m_flow;
    Progress m_progress;
};

} // namespace beetledeck::roundup
