#pragma once

#include "games/roundup/model/snapshot.h"
#include "widgets/common/marks.h"

namespace beetledeck::roundup::ui {

/// Draws an operation at its cave, or on the tunnel from `cave` to `other`. Screen coordinates.
void drawOperation(QPainter& painter, Operation::Kind kind, QPointF cave, QPointF other, double radius,
                   const QPen& pen);
void drawRivalCage(QPainter& painter, QPointF cave, double radius, bool known, const Theme& theme);

/// The pilot's belief while it flies, since that knows more; otherwise the state's.
double rivalCageChance(const Snapshot& snapshot, Cave cave);
bool hasFreshIntent(const Snapshot& snapshot);

QString kindName(Operation::Kind kind);

} // namespace beetledeck::roundup::ui
