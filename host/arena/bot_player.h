#pragma once

#include "games/arena/team_runner.h"
#include "host/arena/lockstep_port.h"

#include <QProcess>

namespace beetledeck::arena {

/// A program of the user's that plays one team of one match. It lives until it fails or this is destroyed.
class BotPlayer {
public:
    using Witness = std::function<void(const Exchange&)>;

    /// Starts it. `witness` may be empty. Throws std::runtime_error if we lack a port, a pipe or a process for it.
    BotPlayer(const TeamRunner::Context& context, net::Seconds turnLimit, Witness witness);
    ~BotPlayer();
    Q_DISABLE_COPY_MOVE(BotPlayer)

    /// Answers the bot until it waits. Throws Cancelled and, for a failure of ours, std::runtime_error.
    void move();
    const std::optional<Fault>& fault() const { return m_fault; }

private:
    std::string answer(const std::string& line, bool& waits);
    void readErrors();
    void fail(Fault::Kind kind, const QString& cause);

    TeamRunner::Context m_context;
    net::Seconds m_turnLimit;
    Witness m_witness;
    LockstepPort m_port;
    QProcess m_process;
    QByteArray m_lastErrors;
    std::optional<Fault> m_fault;
};

} // namespace beetledeck::arena
