#pragma once

#include "games/common/state_archive.h"
#include "games/roundup/model/snapshot.h"

namespace beetledeck::roundup {

/// A rival that plans only the coming move. It picks the cave, blocks and grain with the best expected catch less their
/// cost, and sets the price of energy so that its stock stays level.
class OneTurnRival {
public:
    Orders plan(const State& state, const PlanContext& context);
    void archive(StateArchive& archive)
    {
        archive.field("turn", m_turn).field("usualValue", m_usualValue).field("energyValue", m_energyValue);
    }

private:
    void priceEnergy(const State& state);

    int m_turn = -1;
    double m_usualValue = 0;
    double m_energyValue = 0;
};

} // namespace beetledeck::roundup
