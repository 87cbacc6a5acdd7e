#pragma once

#include "games/common/state_archive.h"
#include "games/roundup/model/protocol.h"
#include "games/roundup/pilot/tuning.h"

namespace beetledeck::roundup {

/// What may still be spent in a turn.
struct Budget {
    int energy = 0;
    int calls = 0;

    bool covers(const Budget& spent) const { return spent.energy <= energy && spent.calls <= calls; }
};

/// What energy, calls and time are worth, in coors.
struct Tariff {
    Prices prices;
    float energyValue = 0;
    float callValue = 0;
    float turnValue = 0; ///< what a turn brings, net of costs, when the cage is free to go anywhere

    float cost(Operation::Kind kind) const { return energyValue * static_cast<float>(prices.of(kind)) + callValue; }
    /// The cheapest kind of operation that closes a given way.
    Operation::Kind closingKind() const;
};

/// Finds the tariff at which we spend energy as fast as it comes, and calls as the limit allows.
class Economy {
public:
    struct Turn {
        Prices prices;
        int energy = 0;
        std::optional<int> income; ///< since the turn before, if that was observed
        float richness = 0;
        std::optional<int> turnsLeft;
        float reserveTurns = 0; ///< the stock to aim at, in turns of income
    };

    void beginTurn(const Turn& turn);
    /// What the best move of the cage was worth under this turn's tariff. On average that should be nothing.
    void noteBestMove(float value);
    /// What one more call would have earned in this turn.
    void noteCallShortage(float value);

    const Tariff& tariff() const { return m_tariff; }
    void archive(StateArchive& archive);

private:
    Tariff m_tariff;
    int m_turns = 0;
    int m_incomesSeen = 0;
    float m_income = 0;
    float m_richness = 1;
    // These three are relative to the richness, so that they hold while the caves fill or empty.
    float m_logEnergyValue = 0;
    float m_turnValue = tuning.economy.firstTurnValue;
    float m_callValue = 0;
};

} // namespace beetledeck::roundup
