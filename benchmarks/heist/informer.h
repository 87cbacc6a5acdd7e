#pragma once

#include "games/heist/model/state.h"
#include "games/heist/server/vaults.h"

namespace beetledeck::heist {

/// Writes the true banks into a state, so that its pilot need neither scout nor probe.
class Informer {
public:
    Informer(const Vaults& vaults, const City& city);

    /// Once a turn: tells of every bank that is new to the state, or has been upgraded.
    void tell(State& state);

private:
    const Vaults& m_vaults;
    ExploredMap m_explored;
    std::map<Cell, std::optional<BankMake>> m_told;
};

} // namespace beetledeck::heist
