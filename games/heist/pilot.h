#pragma once

#include "games/heist/sparring.h"

namespace beetledeck::heist {

/// Forages with small teams.
class Pilot {
public:
    explicit Pilot(std::uint64_t seed) : m_forager(25, seed) {}

    static std::vector<Parameter> parameters();
    Orders plan(const State& state, const Briefing& briefing) { return m_forager.plan(state, briefing); }
    Intent intent() const { return m_forager.intent(); }

private:
    Forager m_forager;
};

} // namespace beetledeck::heist
