#pragma once

#include "games/roundup/model/snapshot.h"

namespace beetledeck::roundup {

/// A rival that moves its cage to the best cave whatever it costs. In the Funnel style it also blocks side exits.
class ChaserRival {
public:
    enum class Style { CageOnly, Funnel };

    explicit ChaserRival(Style style) : m_style(style) {}
    Orders plan(const State& state, const PlanContext& context) const;

private:
    Style m_style;
};

/// A rival that takes the cave with the most tunnels whenever it is free, and never leaves. While another team has that
/// cave, it grenades it for 30 turns in every 100, and otherwise plays as a ChaserRival in the Funnel style.
class HubSiegeRival {
public:
    Orders plan(const State& state, const PlanContext& context) const;
};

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
