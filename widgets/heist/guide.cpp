#include "games/heist/model/plans.h"
#include "widgets/heist/heist_view.h"

namespace beetledeck::heist::ui {
namespace {

constexpr int banksToFind = 8;

const State& stateIn(const LessonScene& scene)
{
    return scene.picture<Snapshot>().state;
}

bool anyPlan(const LessonScene& scene, const std::function<bool(const Plan&)>& holds)
{
    return std::ranges::any_of(stateIn(scene).plans().all(), holds);
}

/// Makes a check that the operator has accepted a plan of that kind and source.
LessonStep::Check accepted(int kind, Plan::Source source)
{
    return [=](const LessonScene& scene) {
        return anyPlan(scene,
                       [=](const Plan& each) { return each.kind == kind && each.source == source && each.byOperator; });
    };
}

bool toursAreOver(const LessonScene& scene)
{
    return !anyPlan(scene, [](const Plan& each) {
        return each.kind == plan::tour && (each.stage == Plan::Stage::Accepted || each.stage == Plan::Stage::Running);
    });
}

bool offersATour(const LessonScene& scene)
{
    return anyPlan(scene,
                   [](const Plan& each) { return each.kind == plan::tour && each.stage == Plan::Stage::Offered; });
}

std::vector<LessonStep> lessonSteps()
{
    return {
        {.task =
             QObject::tr("The house is your **nest**, and banks are hidden all around it. The pilot offers **plans** "
                         "in the list. Press **N** to see the first on the map, and **Enter** to accept it."),
         .done = accepted(plan::scouting, Plan::Source::Pilot),
         .watching = QObject::tr("Your scouts walk one cell a turn. Each bank that they find appears on the map. "
                                 "They try it too, and a failure tells how secure it is."),
         .seen =
             [](const LessonScene& scene) {
                 return std::ssize(stateIn(scene).banks()) >= banksToFind && offersATour(scene);
             }},
        {.task = QObject::tr("Now the pilot offers **tours** of those banks. Press **N** to go through them, and **?** "
                             "to see why each should pay. Accept one with **Enter**."),
         .done = accepted(plan::tour, Plan::Source::Pilot),
         .watching = QObject::tr("A team is trained for the tour. Its ring fills with loot, which scores when it "
                                 "reaches the nest. **Orders** shows what the plan has earned."),
         .seen = toursAreOver},
        {.task = QObject::tr("You can make a plan of your own. **Click** two banks, and watch the pilot value your "
                             "draft at the top of the list. Then press **Enter**."),
         .done = accepted(plan::tour, Plan::Source::Draft),
         .watching = QObject::tr("The pilot has picked the team, and leads it to just those banks."),
         .seen = toursAreOver},
    };
}

} // namespace

Guide guide()
{
    return {.goal = QObject::tr("Banks are hidden in a huge city. Train **thieves**, make **teams** of them in the "
                                "**nest**, explore, rob the banks that you find and bring the loot home."),
            .scoring = QObject::tr(
                "Each coin that reaches the nest is a point. A team opens a bank if its **dexterity** reaches the "
                "bank's security, and carries as much as its **capacity**. Banks fill up again."),
            .world = {{"rows", 15},
                      {"columns", 25},
                      {"nest_row", 8},
                      {"nest_column", 13},
                      {"bank_density", 0.1},
                      {"first_recruits", 150},
                      {"recruit_chance", 0},
                      {"upgrade_chance", 0}},
            .seed = 1,
            .ready = [](const LessonScene& scene) { return !stateIn(scene).plans().all().empty(); },
            .steps = lessonSteps(),
            .farewell =
                QObject::tr("You have found banks, accepted a tour and drafted one. In a real game recruits keep "
                            "coming, so keep accepting plans. To command a team yourself, click it."),
            .firstMove = QObject::tr("The tours under way will finish by themselves. N and Enter start the next.")};
}

} // namespace beetledeck::heist::ui
