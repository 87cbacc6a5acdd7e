#pragma once

#include "games/common/player.h"

namespace beetledeck {

/// The numbers are stored in journals.
enum class Mode {
    Manual = 0,    ///< the pilot carries out the plans that the operator accepts, and nothing else
    Assist = 1,    ///< the pilot also does the chores
    Autopilot = 2, ///< the pilot accepts its own plans; the operator may still overrule it
    External = 3,  ///< a bot of the team's drives through the relay, and the pilot stands in while it is quiet
};

/// Decides whose orders go out next in a turn: the state's queries, then the operator's standing orders, then those of
/// the pilot's that have consent.
class Dispatcher {
public:
    struct Batch {
        Origin origin = Origin::Routine;
        Orders orders;
    };
    /// What a pilot has come up with.
    struct Decision {
        Orders orders;
        PlanBook plans;
    };
    /// It owns all that the pilot uses, so that it can run on another thread.
    using PilotJob = std::function<Decision()>;
    struct Allowance {
        int pilotCalls = 0;
        int operatorCalls = 0;
        int callsPerTurn = 0;
        std::optional<int> turnsLeft;
        std::function<bool()> overdue = [] { return false; };
        bool pilotRests = false;
        /// Returns nothing if the job was not done in time.
        std::function<std::optional<Decision>(PilotJob)> runPilot = [](const PilotJob& job) { return job(); };
        bool lastBatch = false;
        /// The pilot still offers plans, but carries out only the operator's.
        bool botDrives = false;
    };

    Dispatcher(std::unique_ptr<Player> player, Settings settings, Mode mode);

    void beginTurn(int elapsed);
    /// Empty when there is nothing more to send. A pilot's exception is caught: see takePilotFailure().
    Batch next(const Allowance& allowance);
    /// Throws what GameState::apply or PlanBook::decide throws.
    void record(const Exchange& exchange);

    Mode mode() const { return m_mode; }
    /// Going over to External drops the plans that the operator had accepted, which would work against the bot.
    void setMode(Mode mode);
    QString takePilotFailure() { return std::exchange(m_pilotFailure, {}); }

    Player& player() const { return *m_player; }
    void replacePlayer(std::unique_ptr<Player> player) { m_player = std::move(player); }
    Settings& settings() { return m_settings; }

private:
    Consent consent(bool botDrives) const;
    /// Lets the pilot bring the state's plans up to date, and returns its orders.
    Orders askPilot(const Allowance& allowance);
    bool hasConsent(const Order& order, bool botDrives) const;
    Orders sendable(Orders orders, int calls) const;

    std::shared_ptr<Player> m_player;
    Settings m_settings;
    Mode m_mode;
    std::vector<Command> m_failures;
    bool m_operatorHasActed = false; ///< since the pilot was last asked
    bool m_pilotHasFailed = false;
    QString m_pilotFailure;
};

} // namespace beetledeck
