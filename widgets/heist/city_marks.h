#pragma once

#include "widgets/common/marks.h"

#include <optional>

namespace beetledeck::heist::ui {

inline constexpr double richestBank = 100;
inline constexpr int moneyPerShade = 5;
inline constexpr double leastScaleForMoney = 9;

/// Whether the selected team can open a bank.
enum class Access { Unasked, Opens, Unsure, Locked };
Access accessFor(double chance);

/// A house.
void drawNest(QPainter& painter, QPointF centre, double reach, const Theme& theme);
/// A portico in the colour of its money; hollow, if `money` is empty because none of our teams has opened it.
void drawBank(QPainter& painter, QPointF centre, double side, std::optional<double> money, const Theme& theme);
/// A tick, a question mark or a padlock.
void drawAccess(QPainter& painter, QPointF centre, double radius, Access access, const Theme& theme);
/// A figure in a ring that fills with loot; solid for the operator's teams, hollow for the others.
void drawTeam(QPainter& painter, QPointF centre, double radius, double load, bool held, const Theme& theme);
void drawGlow(QPainter& painter, QPointF centre, double radius, const Theme& theme);

} // namespace beetledeck::heist::ui
