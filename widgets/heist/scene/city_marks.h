#pragma once

#include "widgets/common/marks.h"

#include <optional>

namespace beetledeck::heist::ui {

/// Whether the selected team can open a bank.
enum class Access { Opens, Unsure, Locked };
Access accessFor(double chance);

/// Draws a house.
void drawNest(QPainter& painter, QPointF centre, double reach, const Theme& theme);
inline constexpr int richBank = 60;
/// Up to `richBank`, the richer a bank is, the greener. Even an empty one stands out from the ground.
QColor bankColour(int money, const Theme& theme);
/// Draws a building with its money written on it, if that fits; a small one if it is nearly empty. Without `money`, it
/// is an outline with a question mark.
void drawBank(QPainter& painter, QPointF centre, double side, std::optional<int> money, const Theme& theme);
/// Draws a question mark or a padlock, and nothing for a bank that opens.
void drawAccess(QPainter& painter, QPointF centre, double radius, Access access, const Theme& theme);
/// Draws a figure in a ring that fills with loot, or the count of a crowd. It is solid for the operator's teams.
void drawTeam(QPainter& painter, QPointF centre, double radius, double load, bool held, int count, const Theme& theme);

} // namespace beetledeck::heist::ui
