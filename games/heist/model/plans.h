#pragma once

#include "games/common/plan_book.h"
#include "games/heist/model/gang.h"

// What the numbers in Heist's plans mean. Journals store all of them. A plan's cost is in thieves.
namespace beetledeck::heist {

namespace plan {
/// One trip of a new team. Its target is its banks, in order.
inline constexpr int tour = 0;
/// A spell in which the pilot keeps as many scouts out as it needs. Its target is the nest.
inline constexpr int scouting = 1;
/// The way home of a team that has no other plan. Its subject is the team.
inline constexpr int homecoming = 2;
/// A directive. Its target is its stops, or two corners of its area.
inline constexpr int assignment = 3;
/// The way home of a team of the operator's, whose loot would otherwise be late. Its subject is the team.
inline constexpr int recall = 4;
} // namespace plan

namespace figure {
inline constexpr const char* team = "team"; ///< absent until there is one
inline constexpr const char* dexterity = "dexterity";
inline constexpr const char* capacity = "capacity";
inline constexpr const char* departs = "departs";     ///< the turn; absent if it is due
inline constexpr const char* lacking = "lacking";     ///< the thieves that a tour which is due must wait for
inline constexpr const char* heading = "heading";     ///< from the nest, in eighths of a circle clockwise from north
inline constexpr const char* opened = "opened";       ///< the banks that are expected to open
inline constexpr const char* unknown = "unknown";     ///< the banks that we have never opened
inline constexpr const char* charge = "charge";       ///< the coins that its thieves and slot would earn elsewhere
inline constexpr const char* radius = "radius";       ///< the steps from the nest to its farthest bank or cell
inline constexpr const char* cells = "cells";         ///< unexplored, within the radius
inline constexpr const char* finds = "finds";         ///< the banks that are expected in those cells
inline constexpr const char* task = "task";           ///< an Assignment::Kind
inline constexpr const char* delivered = "delivered"; ///< the coins of a repeated tour's earlier trips
} // namespace figure

namespace loss {
inline constexpr int idleThieves = 0;
inline constexpr int noPlan = 1;
inline constexpr int lateLoot = 2;
} // namespace loss

std::vector<int> targetOf(const std::vector<Cell>& cells);
std::vector<Cell> cellsOf(const PlanTerms& terms);
std::optional<TeamId> teamOf(const PlanTerms& terms);
/// The area of an assignment to explore.
std::optional<Area> areaOf(const PlanTerms& terms);
/// The subject of a directive's plan. The scouts of one directive share it, and a job keeps it when it gets its team.
int subjectOf(const Assignment::Source& source);
int subjectOf(const Assignment& assignment);
/// The first plan of that kind at that stage, or null.
const Plan* findPlan(const PlanBook& book, int kind, Plan::Stage stage);

} // namespace beetledeck::heist
