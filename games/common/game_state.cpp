#include "games/common/game_state.h"

#include "games/common/state_archive.h"

namespace beetledeck {

QByteArray saveState(GameState& state)
{
    StateArchive archive;
    state.archive(archive);
    return archive.bytes();
}

void loadState(GameState& state, const QByteArray& bytes)
{
    StateArchive archive(bytes);
    state.archive(archive);
}

} // namespace beetledeck
