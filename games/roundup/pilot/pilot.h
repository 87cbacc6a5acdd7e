#pragma once

#include "games/roundup/model/snapshot.h"

namespace beetledeck::roundup {

class TurnPlanner;

/// Plans the cage and the closures around it several turns ahead. docs/contributors/roundup.md gives the method.
class Pilot {
public:
    Pilot();
    Pilot(Pilot&&) noexcept;
    ~Pilot();

    static std::vector<Parameter> parameters();
    /// Learns from the last move without planning, so that its beliefs hold while somebody else plays.
    void observe(const State& state);
    /// If the operator has set a funnel, the plan leaves the cage there.
    Orders plan(const State& state, const PlanContext& context);
    Intent intent() const;
    /// Stores or restores what the pilot has learned about the caves of `state`.
    void archiveLearning(const State& state, StateArchive& archive);

private:
    TurnPlanner& plannerFor(const State& state);

    std::shared_ptr<const CaveGraph> m_graph;
    std::unique_ptr<TurnPlanner> m_planner; ///< everything that was learned of these caves
};

} // namespace beetledeck::roundup
