#pragma once

#include "games/roundup/pilot/plans/loss_meter.h"
#include "games/roundup/pilot/plans/plan_runner.h"

namespace beetledeck::roundup {

/// Plans the cage and the closures around it several turns ahead. docs/contributors/roundup.md gives the method.
class Pilot : public Player {
public:
    static std::vector<Parameter> parameters();

    State& state() override { return m_state; }
    /// Learns from the last move without planning, so that its beliefs hold while somebody else plays.
    void attend() override;
    Orders plan(const PlanContext& context) override;
    std::shared_ptr<const beetledeck::Snapshot> snapshot() const override;
    void archivePilot(StateArchive& archive) override;
    Intent intent() const;

private:
    /// Everything that is learned about one system of caves.
    struct Parts {
        explicit Parts(const CaveGraph& graph) : planner(graph) {}

        TurnPlanner planner;
        PlanValuer valuer{planner};
        PlanRunner runner{planner, valuer};
        LossMeter lossMeter;
    };

    /// Returns the parts for the state's caves. If those have changed, new parts are made.
    Parts& parts();

    State m_state;
    std::shared_ptr<const CaveGraph> m_graph;
    std::optional<Parts> m_parts; ///< for the caves of m_graph
};

} // namespace beetledeck::roundup
