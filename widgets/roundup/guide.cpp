#include "widgets/roundup/focus_map.h"
#include "widgets/roundup/roundup_view.h"

namespace beetledeck::roundup::ui {
namespace {

/// Checks that one of these operations was ordered, either at once or queued for energy.
LessonStep::Check orderedOneOf(std::vector<Operation::Kind> kinds)
{
    return [kinds = std::move(kinds)](const LessonScene& scene) {
        return std::ranges::any_of(kinds, [&](Operation::Kind kind) {
            const Operation operation{kind, Cave(1), Cave(2)};
            return scene.ordered(*toCommand(operation).verb) || scene.ordered(*toQueueDirective(operation).verb);
        });
    };
}

LessonStep::Check turnsPass(int turns)
{
    return [turns](const LessonScene& scene) { return scene.turnsPassed() >= turns; };
}

std::vector<LessonStep> lessonSteps()
{
    using enum Operation::Kind;
    return {
        {QObject::tr("Each circle is a **cave**, and its number says how many **coors** are in it. Every turn they run "
                     "down the tunnels at random. Your **cage** catches those that come to its cave. **Click a cave "
                     "with many tunnels** to put it there."),
         orderedOneOf({Cage}),
         QObject::tr(
             "The blue square with bars is your cage, and the blue arrows are the coors on their way to it. Each one "
             "that arrives is a point: see the score at the top right."),
         turnsPass(12)},
        {QObject::tr(
             "The caves around a cage soon run dry, so the pilot offers **plans**, the best first. **Press N** to "
             "choose one and see it on the map, **?** to read why, and **Enter** to accept it. Plans cost "
             "**energy**, and every turn brings some more."),
         [](const LessonScene& scene) { return scene.ordered(acceptPlanVerb); },
         QObject::tr("The pilot carries your plan out, and then waits for the next. **Orders** tells what it earned. "
                     "**Delete** rejects an offer, and a **hunt** lets the pilot pick the caves for some turns."),
         turnsPass(8)},
        {QObject::tr("A real map has hundreds of caves. **Right-click your cage's cave** to see its surroundings as "
                     "rings: its neighbours on the first ring, and theirs on the second."),
         [](const LessonScene& scene) { return scene.view.findChild<FocusMap*>()->isVisible(); }},
        {QObject::tr("Now herd them. **Pick Block** above the map and **click a tunnel between the first ring and the "
                     "second**. With that way shut, more coors take the one to your cage. The line under the map tells "
                     "the gain before you click."),
         orderedOneOf({Block, OneWayBlock}),
         QObject::tr("A block lasts for one move. So do the other tools: **One-way** shuts a tunnel in one direction, "
                     "a **Grenade** keeps coors out of a cave, and **Grain** keeps them in."),
         turnsPass(16)},
        {QObject::tr("Doing that in every turn is a chore, and you can hand it over. **Pick Funnel** and **click a "
                     "cave with many tunnels**: the cage stays there, and your energy is spent on herding coors into "
                     "it."),
         [](const LessonScene& scene) { return scene.picture<Snapshot>().state.funnel().has_value(); },
         QObject::tr("The funnel places the blocks, turn after turn, until you lift it or put the cage elsewhere."),
         turnsPass(16)}};
}

} // namespace

Guide guide()
{
    return {.goal = QObject::tr("Creatures called **coors** wander through caves joined by tunnels: each turn, every "
                                "coor takes a random tunnel. You have one **cage**. Put it where many coors pass, and "
                                "spend energy on blocks, grenades and grain to herd more of them into it."),
            .scoring = QObject::tr("Each coor in your cage's cave at the end of a turn is a point. Energy comes each "
                                   "turn and can be saved. Rivals' cages and blocks cannot be seen."),
            .world = {{"shape", 1}, {"caves", 24}, {"coors", 160}, {"return_chance", 0.15}},
            .seed = 3,
            // The lesson waits until the pilot has learned that there are no rivals, so the map shows no risks.
            .ready = turnsPass(6),
            .steps = lessonSteps(),
            .farewell = QObject::tr("You caught those coors yourself. In a real game rivals want the same caves: an "
                                    "orange diamond marks a rival's cage. **F1** lists the marks and keys."),
            .firstMove = QObject::tr("Press N and Enter to accept the best plan.")};
}

} // namespace beetledeck::roundup::ui
