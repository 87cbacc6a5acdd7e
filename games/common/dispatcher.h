#pragma once

#include "games/common/player.h"

namespace beetledeck {

/// The numbers are stored in journals.
enum class Mode {
    Manual = 0,    ///< only the operator gives orders
    Assist = 1,    ///< the pilot proposes, and plays for the rest of a turn once the operator accepts
    Autopilot = 2, ///< the pilot plays; the operator may still overrule it
    External = 3,  ///< a bot of the team's drives through the relay, and the pilot stands in while it is quiet
};

/// Decides whose orders go out next in a turn: the state's queries, then the operator's standing orders, then the
/// pilot's.
class Dispatcher {
public:
    struct Batch {
        Origin origin = Origin::Routine;
        Orders orders;
    };
    struct Allowance {
        int pilotCalls = 0;
        int operatorCalls = 0;
        int callsPerTurn = 0;
        std::optional<int> turnsLeft;
        std::function<bool()> overdue = [] { return false; };
        bool pilotRests = false;
        /// Runs the pilot, maybe on another thread. The function that it gets owns all that the pilot uses.
        std::function<Orders(std::function<Orders()>)> runPilot = [](const std::function<Orders()>& plan) {
            return plan();
        };
        bool lastBatch = false;
        /// The pilot only proposes, in any mode, and its queries are not sent.
        bool secondOpinion = false;
    };

    Dispatcher(std::unique_ptr<Player> player, Settings settings, Mode mode);

    void beginTurn(int elapsed);
    /// Empty when there is nothing more to send. A pilot's exception is caught: see takePilotFailure().
    Batch next(const Allowance& allowance);
    /// Throws what GameState::apply throws.
    void record(const Exchange& exchange);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// In Assist: what the pilot would do now.
    const Orders& proposals() const { return m_proposals; }
    void acceptProposals();
    QString takePilotFailure() { return std::exchange(m_pilotFailure, {}); }

    Player& player() const { return *m_player; }
    void replacePlayer(std::unique_ptr<Player> player);
    Settings& settings() { return m_settings; }

private:
    Orders askPilot(const Allowance& allowance);
    Orders sendable(Orders orders, int calls) const;

    std::shared_ptr<Player> m_player;
    Settings m_settings;
    Mode m_mode;
    Orders m_proposals;
    Orders m_accepted;
    std::vector<Command> m_failures;
    bool m_mayActThisTurn = false;
    bool m_pilotHasFailed = false;
    QString m_pilotFailure;
};

} // namespace beetledeck
