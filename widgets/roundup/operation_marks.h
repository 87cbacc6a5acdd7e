#pragma once

#include "games/roundup/protocol.h"
#include "widgets/common/marks.h"

namespace beetledeck::roundup::ui {

/// Draws an operation at its cave, or on the tunnel from `cave` to `other`. Screen coordinates.
void drawOperation(QPainter& painter, Operation::Kind kind, QPointF cave, QPointF other, double radius,
                   const QPen& pen);
void drawRivalCage(QPainter& painter, QPointF cave, double radius, bool known, const Theme& theme);

QString kindName(Operation::Kind kind);

} // namespace beetledeck::roundup::ui
