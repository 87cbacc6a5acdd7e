#pragma once

#include "games/arena/team_runner.h"
#include "host/arena/lockstep_port.h"
#include "net/clock.h"
#include "platform/process_output.h"
#include "storage/journal/entry.h"

#include <QProcess>
#include <QStringDecoder>

namespace beetledeck::arena {

/// A user's program that plays one team in one match. It runs until it fails or this object is destroyed.
class BotPlayer {
public:
    /// Its functions may be empty.
    struct Observer {
        std::function<void(const Exchange&)> exchanged;
        /// Gets the bot's output without the password, and the cause of its failure.
        std::function<void(const BotLine&)> printed;
    };

    /// Starts the program. Throws std::runtime_error if no port, pipe or process can be made.
    BotPlayer(const TeamRunner::Context& context, net::Seconds turnLimit, const Observer& observer);
    ~BotPlayer();
    Q_DISABLE_COPY_MOVE(BotPlayer)

    /// Answers the bot until it waits. Throws Cancelled, and std::runtime_error for a failure that is not the bot's.
    void move();
    const std::optional<Fault>& fault() const { return m_fault; }

private:
    void readOutput(bool toTheEnd = false);
    void readLines(QIODevice& channel, QStringDecoder& decoder, BotLine::Source source, bool toTheEnd);
    void fail(Fault::Kind kind, const QString& cause);

    TeamRunner::Context m_context;
    net::Seconds m_turnLimit;
    std::function<void(const BotLine&)> m_printed;
    LockstepPort m_port;
    QProcess m_process;
    std::optional<ProcessOutput> m_output; ///< empty if the observer does not take the output
    QStringDecoder m_outputDecoder{QStringDecoder::Utf8};
    QStringDecoder m_errorDecoder{QStringDecoder::Utf8};
    QStringList m_lastErrors;
    std::optional<Fault> m_fault;
};

} // namespace beetledeck::arena
