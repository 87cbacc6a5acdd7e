#include "widgets/jigsaw/jigsaw_view.h"

namespace beetledeck::jigsaw::ui {
namespace {

const Board& boardOf(const LessonScene& scene)
{
    return scene.picture<Snapshot>().state.board();
}

LessonStep::Check hasFragmentOf(std::size_t tiles)
{
    return [tiles](const LessonScene& scene) {
        return std::ranges::any_of(boardOf(scene).table().fragments(),
                                   [&](const TableFragment& fragment) { return fragment.size() >= tiles; });
    };
}

bool hasQueued(const LessonScene& scene)
{
    return !boardOf(scene).pins().empty();
}

/// The step does not end on a wrong guess, so that the learner can try again.
bool hasScoredTheQueue(const LessonScene& scene)
{
    return scene.scored() && !hasQueued(scene);
}

bool seesProposals(const LessonScene& scene)
{
    const ShownBoard& shown = static_cast<const View&>(scene.view).editModel().shown();
    return std::ranges::count(shown.movableCells(), ShownCell::Kind::Proposed, &ShownCell::kind) > 0;
}

std::vector<LessonStep> lessonSteps()
{
    return {
        {QObject::tr("The tiles lie in the **tray** on the left. **Drag one** that shows some detail onto the green "
                     "**table** under the empty board. The table is for trying things: nothing on it is guessed."),
         hasFragmentOf(1)},
        {QObject::tr("Tiles that touch on the table are joined. Press **N** to try the tile that fits best: a green "
                     "seam means that it matches. **Enter** lays it down. Build a fragment of **four tiles**."),
         hasFragmentOf(4)},
        {QObject::tr("Only the **board** scores. **Drag your fragment** to where it belongs; **R** turns it on the "
                     "way. Not sure? Press **B** to hold it over its likeliest place, and **Enter** to drop it."),
         hasQueued,
         QObject::tr("One tile is guessed each turn, and each tick is a point. If the fragment comes back to the "
                     "table, the place was wrong: turn it, or try another."),
         hasScoredTheQueue},
        {QObject::tr("You can build on the board too. **Click an empty cell** beside your tiles: the tray now shows "
                     "the best fits first, turned the right way. **Drag one** to that cell."),
         hasQueued, QObject::tr("A wrong tile costs only the turn, and leaves a cross. Then try another."),
         hasScoredTheQueue},
        {QObject::tr("A contest's puzzle has hundreds of tiles, so a solver helps you. Click **Proposals**, or press "
                     "**O**, to see where it would put the rest."),
         seesProposals},
        {QObject::tr("Does the picture look right? Press **Ctrl+A** to select the proposals, and **P** to **pin** "
                     "them, which queues them as your guesses."),
         hasQueued, QObject::tr("The queue on the right is guessed, one tile a turn."), hasScoredTheQueue}};
}

} // namespace

Guide guide()
{
    return {
        .goal = QObject::tr("A picture was cut into square **tiles**, which were shuffled and turned. Put them back. "
                            "All teams work on the same puzzle, and a tile that anyone places is shown to all."),
        .scoring =
            QObject::tr("One guess a turn counts. The right tile in the right place, turned the right way, is a point, "
                        "shared with the teams that guessed it in the same turn. A wrong guess costs only the turn."),
        .world = {{"columns", 5}, {"rows", 4}, {"tile", 96}, {"first_round_turn", 0}, {"pause", 40}},
        .seed = 3,
        .ready = [](const LessonScene& scene) { return scene.picture<Snapshot>().solution != nullptr; },
        .steps = lessonSteps(),
        .farewell = QObject::tr("You scored those points by hand. On a hard picture, **Next doubt** takes you to where "
                                "the solver needs your eye, and **Spread** lays its firm fragments on the table for "
                                "you to join."),
        .firstMove = QObject::tr("Rivals fill the same board, so be quick: N and Enter guess the best fit.")};
}

} // namespace beetledeck::jigsaw::ui
