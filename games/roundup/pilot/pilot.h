#pragma once

#include "games/roundup/pilot/turn_planner.h"

namespace beetledeck::roundup {

/// Plans the cage and the closures around it several turns ahead. docs/contributors/roundup.md gives the method.
class Pilot : public Player {
public:
    static std::vector<Parameter> parameters();

    State& state() override { return m_state; }
    /// Learns from the last move without planning, so that its beliefs hold while somebody else plays.
    void attend() override;
    /// If the operator has set a funnel, the plan leaves the cage there and herds coors to it.
    Orders plan(const PlanContext& context) override;
    std::shared_ptr<const beetledeck::Snapshot> snapshot() const override;
    void archivePilot(StateArchive& archive) override;
    Intent intent() const { return m_planner ? m_planner->intent() : Intent(); }

private:
    /// Returns the planner for the state's caves. If they have changed, a new planner is made.
    TurnPlanner& planner();

    State m_state;
    std::shared_ptr<const CaveGraph> m_graph;
    std::optional<TurnPlanner> m_planner; ///< holds everything that was learned about the caves of m_graph
};

} // namespace beetledeck::roundup
