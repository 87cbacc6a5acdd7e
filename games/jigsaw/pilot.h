#pragma once

#include "games/common/random.h"
#include "games/jigsaw/snapshot.h"

namespace beetledeck::jigsaw {

/// Guesses one of the solver's surest tiles each turn.
class Pilot : public Player {
public:
    explicit Pilot(const PlayerSetup& setup) : m_workshop(setup), m_random(setup.seed) {}
    static std::vector<Parameter> parameters();

    GameState& state() override { return m_state; }
    Orders plan(const Briefing& briefing) override;
    std::shared_ptr<const beetledeck::Snapshot> snapshot() const override;
    void attend() override { m_workshop.attend(m_state); }
    bool busy() const override { return m_workshop.busy() && !m_state.guess(); }
    QString problem() const override { return m_workshop.problem(); }

private:
    State m_state;
    Workshop m_workshop;
    Random m_random;
};

} // namespace beetledeck::jigsaw
