#pragma once

#include "games/roundup/model/snapshot.h"

namespace beetledeck::roundup {

class Herder;

/// Plans the cage and the closures around it several turns ahead. docs/contributors/roundup.md gives the method.
class Pilot {
public:
    Pilot();
    Pilot(Pilot&&) noexcept;
    ~Pilot();

    static std::vector<Parameter> parameters();
    /// Learns from the last move without planning, so that its beliefs hold while somebody else plays.
    void observe(const State& state);
    /// Keeps to the operator's funnel, if there is one.
    Orders plan(const State& state, const PlanContext& context);
    Intent intent() const;
    /// What it has learned in the caves of `state`.
    void archiveLearning(const State& state, StateArchive& archive);

private:
    Herder& herderFor(const State& state);

    std::shared_ptr<const CaveGraph> m_graph;
    std::unique_ptr<Herder> m_herder; ///< everything that was learned of these caves
};

} // namespace beetledeck::roundup
