#pragma once

#include "base/progress.h"
#include "games/arena/outcome.h"
#include "games/common/match.h"

namespace beetledeck::arena {

/// Does the work that needs sockets or files for one team in one match: it runs its bot and writes its journal.
class TeamRunner {
public:
    /// The objects that it refers to outlive the runner.
    struct Context {
        const ServerKind& kind;
        Match& match;
        Progress& progress;
        int team = 0;
        QString archives;
        QString botCommand;  ///< the bot that the runner must start; if empty, the team has a player already
        QString journalName; ///< unique in the tournament; empty for a team of the field
    };

    virtual ~TeamRunner() = default;

    virtual void turnEnded() = 0;
    virtual std::optional<Fault> matchEnded() = 0;
};

/// It is called on the match's thread, and may return null for a team that is not a bot.
using TeamRunnerFactory = std::function<std::unique_ptr<TeamRunner>(const TeamRunner::Context&)>;

} // namespace beetledeck::arena
