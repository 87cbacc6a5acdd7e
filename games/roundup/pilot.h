#pragma once

#include "games/roundup/snapshot.h"

namespace beetledeck::roundup {

/// Cages the cave with the best expected catch, then buys whatever else pays for its energy.
class Pilot {
public:
    explicit Pilot(std::uint64_t /*seed*/) {}

    static std::vector<Parameter> parameters();
    Orders plan(const State& state, const Briefing& briefing);
};

} // namespace beetledeck::roundup
