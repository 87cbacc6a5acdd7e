#pragma once

#include "base/progress.h"
#include "games/arena/outcome.h"
#include "games/common/match.h"

namespace beetledeck::arena {

/// Does for one team of one match what takes sockets or files: runs its bot, keeps its journal.
class TeamRunner {
public:
    /// What it refers to outlives the escort.
    struct Context {
        const ServerKind& kind;
        Match& match;
        Progress& progress;
        int team = 0;
        QString archives;
        QString botCommand;  ///< the escort seats this bot; if empty, the team is seated already
        QString journalName; ///< unique in the tournament; empty for a team of the field
    };

    virtual ~TeamRunner() = default;

    virtual void turnEnded() = 0;
    virtual std::optional<Fault> matchEnded() = 0;
};

/// Called on the match's thread. May give null for a team that is no bot.
using TeamRunnerFactory = std::function<std::unique_ptr<TeamRunner>(const TeamRunner::Context&)>;

} // namespace beetledeck::arena
