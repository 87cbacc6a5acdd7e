#pragma once

#include "games/common/state_archive.h"
#include "games/roundup/model/snapshot.h"

namespace beetledeck::roundup {

/// A sparring rival that makes the most of the coming move alone: the cave, blocks and grain with the best expected
/// catch less their energy, at a price that keeps its stock level.
class OneTurnPlanner {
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
