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

bool hasAcceptedAPlan(const LessonScene& scene)
{
    return scene.ordered(acceptPlanVerb);
}

bool hasFinishedThePlan(const LessonScene& scene)
{
    const PlanBook& plans = scene.picture<Snapshot>().state.plans();
    return scene.scored() && plans.in(Plan::Stage::Running).empty() && plans.in(Plan::Stage::Accepted).empty();
}

std::vector<LessonStep> lessonSteps()
{
    return {
        {QObject::tr("A **solver** has put the picture together, and the pilot offers its parts as **plans**. Press "
                     "**N** to see one on the board, **?** to read why it is worth it, and **Enter** to accept it."),
         hasAcceptedAPlan,
         QObject::tr("The pilot guesses one tile of the plan in each turn. Each blue dot is a point."),
         hasFinishedThePlan},
        {QObject::tr(
             "You can also play by hand. Press **Z** to open the **tray**, and **drag a tile** from it onto the "
             "dotted **table** under the board. The table is for trying things: nothing on it is guessed."),
         hasFragmentOf(1)},
        {QObject::tr("Tiles that touch on the table are joined. Press **A** to try the tile that fits best: a green "
                     "seam means that it matches. **Enter** lays it down. Build a fragment of **three tiles**."),
         hasFragmentOf(3)},
        {QObject::tr("Only the **board** scores. **Drag your fragment** to where it belongs; **R** turns it on the "
                     "way. Not sure? Press **B** to hold it over its likeliest place, and **Enter** to drop it."),
         hasQueued,
         QObject::tr("Your tiles are guessed before any plan's. If the fragment comes back to the table, the place "
                     "was wrong: turn it, or try another."),
         hasScoredTheQueue},
        {QObject::tr("You can make a plan yourself. Press **Ctrl+A** to select the rest, and **Enter** to have the "
                     "pilot value it. A click takes a cell out. **Enter** again accepts it."),
         hasAcceptedAPlan, QObject::tr("An accepted plan runs to its end."), hasFinishedThePlan}};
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
        .world = {{"columns", 8}, {"rows", 3}, {"tile", 80}, {"first_round_turn", 0}, {"pause", 40}},
        .seed = 3,
        .ready = [](const LessonScene& scene) { return scene.picture<Snapshot>().solution != nullptr; },
        .steps = lessonSteps(),
        .farewell = QObject::tr(
            "In a contest, a few plans last a whole round. On a hard picture, **Next doubt** takes you to where "
            "the solver needs your eye, and **Spread** lays its firm fragments on the table for "
            "you to join."),
        .firstMove = QObject::tr("Rivals fill the same board, so be quick: N and Enter start the best plan.")};
}

} // namespace beetledeck::jigsaw::ui
