#pragma once

#include "games/common/state_archive.h"
#include "games/roundup/pilot/pilot.h"

namespace beetledeck::roundup {

/// Our own team. Its pilot watches the rivals in every mode, and does a funnel's herding for the operator.
class PilotedPlayer : public Player {
public:
    GameState& state() override { return m_state; }
    void attend() override { m_pilot.observe(m_state); }
    bool hasPlannedDirective() const override { return m_state.funnel().has_value(); }
    Orders plan(const PlanContext& context) override;
    std::shared_ptr<const beetledeck::Snapshot> snapshot() const override;
    void archivePilot(StateArchive& archive) override { m_pilot.archiveLearning(m_state, archive); }

private:
    State m_state;
    Pilot m_pilot;
};

} // namespace beetledeck::roundup
