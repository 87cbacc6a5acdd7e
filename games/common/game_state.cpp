#include "games/common/game_state.h"

#include "games/common/state_archive.h"

namespace beetledeck {

void GameState::archivePlans(StateArchive& archive)
{
    PlanBook book = archive.reads() ? PlanBook() : plans();
    archive.field("plans", book);
    if (archive.reads())
        setPlans(std::move(book));
}

QByteArray saveState(GameState& state)
{
    StateArchive archive;
    state.archive(archive);
    state.archivePlans(archive);
    return archive.bytes();
}

void loadState(GameState& state, const QByteArray& bytes)
{
    StateArchive archive(bytes);
    state.archive(archive);
    state.archivePlans(archive);
}

} // namespace beetledeck
