#include "widgets/heist/heist_view.h"
#include "widgets/heist/map/city_map.h"

#include <ranges>

namespace beetledeck::heist::ui {
namespace {

/// Any such box of the lesson's city holds a few banks.
constexpr int leastLessonArea = 50;
constexpr int banksToFind = 6;

const State& stateIn(const LessonScene& scene)
{
    return scene.picture<Snapshot>().state;
}

const CityScene& mapIn(const LessonScene& scene)
{
    return static_cast<const View&>(scene.view).map()->scene();
}

bool anyAssignment(const LessonScene& scene, const std::function<bool(const Team&, const Assignment&)>& holds)
{
    return std::ranges::any_of(stateIn(scene).teams() | std::views::values,
                               [&](const Team& team) { return team.assignment && holds(team, *team.assignment); });
}

/// Only a team that opens every bank is sure to bring the lesson to its end.
bool opensAll(const Team& team)
{
    return team.dexterity >= highestSecurity;
}

bool raids(const Team& team, const Assignment& assignment)
{
    return opensAll(team) && assignment.kind == Assignment::Kind::Raid;
}

std::vector<LessonStep> lessonSteps()
{
    return {
        {.task = QObject::tr("The house is your **nest**, and banks are hidden all around it. Press **Explore**, then "
                             "drag a large box around the nest, at least eight cells each way."),
         .done =
             [](const LessonScene& scene) {
                 return anyAssignment(scene, [](const Team&, const Assignment& assignment) {
                     return assignment.kind == Assignment::Kind::Explore && assignment.area.size() >= leastLessonArea;
                 });
             },
         .watching = QObject::tr("Your scouts walk one cell a turn. Each bank that they find appears on the map. "
                                 "They try it too, and a failure tells how secure it is."),
         .seen =
             [](const LessonScene& scene) {
                 return std::ssize(stateIn(scene).banks()) >= banksToFind || stateIn(scene).teams().empty();
             }},
        {.task = QObject::tr("The buildings with columns are **banks**; those that glow should pay best. Hold **Ctrl** "
                             "and click two of them."),
         .done = [](const LessonScene& scene) { return mapIn(scene).banks.size() >= 2; }},
        {.task = QObject::tr("The card proposes a team for the selected banks. **Capacity** is the coins that it can "
                             "carry, and a **dexterity** of 100 opens any bank. Make sure that Dexterity is 100, and "
                             "press **Make and send this team**."),
         .done =
             [](const LessonScene& scene) {
                 return anyAssignment(scene, [](const Team& team, const Assignment& assignment) {
                     return opensAll(team) && assignment.kind == Assignment::Kind::Tour;
                 });
             },
         .watching = QObject::tr("The team is on a **tour**: it robs those banks again and again. Its ring fills with "
                                 "loot, which scores when it reaches the nest."),
         .seen =
             [](const LessonScene& scene) {
                 return anyAssignment(scene, [](const Team& team, const Assignment& assignment) {
                     return opensAll(team) && assignment.results.delivered > 0;
                 });
             }},
        {.task = QObject::tr("Those are your first points. Now take command of that team: it stands in the nest. Click "
                             "it, or press **Next team** until its card says dexterity 100."),
         .done =
             [](const LessonScene& scene) { return mapIn(scene).firstTeam() && opensAll(*mapIn(scene).firstTeam()); }},
        {.task =
             QObject::tr("A tick marks each bank that the selected team can open. **Click** a hollow one, which you "
                         "have not robbed yet, to raid it."),
         .done = [](const LessonScene& scene) { return anyAssignment(scene, raids); }},
        {.task = QObject::tr("Hold **Shift** and click another bank. The team will go there next."),
         .done = [](const LessonScene& scene) { return scene.ordered(verb::queue); },
         .watching = QObject::tr("The numbers show its stops in order. A raid ends by bringing the loot home."),
         .seen =
             [](const LessonScene& scene) {
                 return !anyAssignment(scene, [](const Team& team, const Assignment& assignment) {
                     return opensAll(team) && assignment.kind != Assignment::Kind::Tour;
                 });
             }},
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
            .ready = [](const LessonScene& scene) { return stateIn(scene).fresh(); },
            .steps = lessonSteps(),
            .farewell = QObject::tr("You have found banks, set up a tour and led a raid. In a real game recruits keep "
                                    "coming: keep exploring, and give every good group of banks a team."),
            .firstMove = QObject::tr("The pilot's teams wait for your orders: Ctrl+A and H bring their loot home.")};
}

} // namespace beetledeck::heist::ui
