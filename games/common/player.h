#pragma once

#include "games/common/game_state.h"
#include "games/common/settings.h"
#include "games/common/state_archive.h"

#include <functional>
#include <memory>
#include <optional>

namespace beetledeck {

/// What a pilot is told each time it is asked for orders.
struct PlanContext {
    const Settings& settings;
    /// A copy of the state's plans, in which the pilot offers, starts and ends them. It replaces the state's when the
    /// pilot returns in time.
    PlanBook& plans;
    int calls = 0;                 ///< left for the pilot in this turn; orders beyond them are cut off
    int callsPerTurn = 0;          ///< for queries and pilot together, in a whole turn
    std::optional<int> turnsLeft;  ///< this one included, if the end is known
    std::function<bool()> overdue; ///< true once the orders are wanted at once
    bool lastBatch = false;        ///< the link is slow, and no reply will come in time for more orders
};

/// An immutable copy of what a view shows. Each task derives its own.
struct Snapshot {
    virtual ~Snapshot() = default;
};

/// Runs a job off the client's thread and wakes the client when it ends. The arena runs it on the spot.
using Executor = std::function<void(std::function<void()>)>;

/// A file that a replay needs beside the exchanges: a round's picture.
struct Attachment {
    std::string name;
    QByteArray bytes;
};
using AttachmentReader = std::function<QByteArray(const std::string& name)>;

struct PlayerSetup {
    std::uint64_t seed = 1;
    Settings settings; ///< the pilot's, at the start
    QString archives;  ///< the folder of puzzle archives
    Executor executor = [](const std::function<void()>& job) { job(); };
    /// If this is false, the player is never asked to plan, and its snapshots must hold no advice.
    bool hasPilot = true;
};

/// What plays for one team at one server: a state and a pilot. It has no socket, clock or thread of its own.
class Player {
public:
    virtual ~Player() = default;

    virtual GameState& state() = 0;
    /// Brings the plans up to date, and returns the next batch of orders that carry them out. It is asked in every
    /// mode: again once the batch is answered, until that is empty, and again whenever the operator has done something,
    /// even if no calls are left. An order may never be sent (for lack of consent or of calls), so a pilot learns what
    /// was done from the state and not from having said it.
    virtual Orders plan(const PlanContext& context) = 0;
    virtual std::shared_ptr<const Snapshot> snapshot() const = 0;

    /// Starts or collects background work. It is called in every mode, once the state's queries are answered.
    virtual void attend() {}
    /// True while background work may still lead to an order, so that WAIT is worth delaying.
    virtual bool busy() const { return false; }
    /// A trouble that lasts, such as a missing archive; empty if there is none.
    virtual QString problem() const { return {}; }
    /// The attachment that the current turn needs; it has no name if there is none.
    virtual Attachment attachment() const { return {}; }
    /// Between turns: writes or reads what the pilot has learned, beyond the state.
    virtual void archivePilot(StateArchive& /*archive*/) {}
};

/// The player of a task whose pilot needs no background work. `GameSnapshot` is the task's Snapshot.
template <class State, class Pilot, class GameSnapshot>
class PlainPlayer : public Player {
public:
    explicit PlainPlayer(Pilot pilot) : m_pilot(std::move(pilot)) {}

    GameState& state() override { return m_state; }
    Orders plan(const PlanContext& context) override { return m_pilot.plan(m_state, context); }
    std::shared_ptr<const Snapshot> snapshot() const override
    {
        auto snapshot = std::make_shared<GameSnapshot>();
        snapshot->state = m_state;
        if constexpr (requires { m_pilot.intent(); })
            snapshot->intent = m_pilot.intent();
        return snapshot;
    }
    void archivePilot([[maybe_unused]] StateArchive& archive) override
    {
        if constexpr (requires { m_pilot.archive(archive); })
            m_pilot.archive(archive);
    }

private:
    State m_state;
    Pilot m_pilot;
};

} // namespace beetledeck
