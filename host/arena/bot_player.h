#pragma once

#include "games/arena/team_runner.h"
#include "host/arena/lockstep_port.h"
#include "net/clock.h"

#include <QProcess>

namespace beetledeck::arena {

/// A user's program that plays one team in one match. It runs until it fails or this object is destroyed.
class BotPlayer {
public:
    using Observer = std::function<void(const Exchange&)>;

    /// Starts the program. `observer` may be empty. Throws std::runtime_error if no port, pipe or process can be made.
    BotPlayer(const TeamRunner::Context& context, net::Seconds turnLimit, const Observer& observer);
    ~BotPlayer();
    Q_DISABLE_COPY_MOVE(BotPlayer)

    /// Answers the bot until it waits. Throws Cancelled, and std::runtime_error for a failure that is not the bot's.
    void move();
    const std::optional<Fault>& fault() const { return m_fault; }

private:
    void readErrors();
    void fail(Fault::Kind kind, const QString& cause);

    TeamRunner::Context m_context;
    net::Seconds m_turnLimit;
    LockstepPort m_port;
    QProcess m_process;
    QByteArray m_lastErrors;
    std::optional<Fault> m_fault;
};

} // namespace beetledeck::arena
