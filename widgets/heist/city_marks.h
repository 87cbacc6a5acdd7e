#pragma once

#include "games/heist/model/snapshot.h"
#include "widgets/common/marks.h"

// How the things in a city are drawn and described.
namespace beetledeck::heist::ui {

inline constexpr double richestBank = 100;

void drawNest(QPainter& painter, QPointF centre, double reach, const Theme& theme);
/// `money` is empty for a bank that none of our teams has opened.
void drawBank(QPainter& painter, const QRect& area, std::optional<double> money, const Theme& theme);
/// A disc that fills with loot; round for the pilot's teams, square for the operator's.
void drawTeam(QPainter& painter, QPointF centre, double radius, double load, bool held, const Theme& theme);

QString securityText(const Bank& bank);
/// What the team is doing, by the operator's errand or the pilot's route.
QString activityText(const Team& team, const Snapshot& snapshot);
QString cellTip(Cell cell, const Snapshot& snapshot);

} // namespace beetledeck::heist::ui
