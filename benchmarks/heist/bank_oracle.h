#pragma once

#include "games/heist/model/state.h"
#include "games/heist/server/bank_simulator.h"

namespace beetledeck::heist {

/// Writes the true banks into a state, so that its pilot need neither scout nor probe.
class BankOracle {
public:
    BankOracle(const BankSimulator& simulator, const City& city);

    /// Call this once a turn. It reveals every bank that is new to the state, or has been upgraded.
    void revealBanks(State& state);

private:
    const BankSimulator& m_simulator;
    ExploredMap m_explored;
    std::map<Cell, std::optional<BankTraits>> m_revealed;
};

} // namespace beetledeck::heist
