#pragma once

#include "games/common/match.h"

namespace beetledeck {

/// How strong a server's rivals are.
enum class RivalField {
    Easy,   ///< the weakest sparring rivals, who give orders in only every other turn
    Club,   ///< the sparring rivals that suit the world
    Finals, ///< the same, with the task's own pilot in place of the first
};

/// Rivals count from 0.
constexpr bool isPilotRival(RivalField field, int rival)
{
    return field == RivalField::Finals && rival == 0;
}

/// Lets that rival of the field play the team. `world` is the match's own.
void addRivalOf(RivalField field, int rival, int team, const ServerKind& kind, const WorldSetup& world, Match& match);

} // namespace beetledeck
