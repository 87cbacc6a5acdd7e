#pragma once

#include "games/roundup/model/protocol.h"
#include "widgets/common/legend.h"
#include "widgets/common/marks.h"

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// Draws an operation at its cave, or on the tunnel from `cave` to `other`. Screen coordinates.
void drawOperation(QPainter& painter, Operation::Kind kind, QPointF cave, QPointF other, double radius,
                   const QPen& pen);
/// Draws nothing if the canvas does not show the operation's caves.
void drawOperation(QPainter& painter, const CaveCanvas& canvas, const Operation& operation, const QPen& pen);
/// A square with a rim of the ground's colour, which keeps it clear of whatever lies around.
void drawCage(QPainter& painter, QPointF cave, double radius, const QPen& pen, const Theme& theme);
/// Fits inside the cage's mark.
void drawFunnel(QPainter& painter, QPointF cave, double radius, const QColor& colour);
/// An arrow that widens from nothing to `width`.
void drawFlowArrow(QPainter& painter, const QLineF& line, double width, const QColor& colour);
void drawRivalCage(QPainter& painter, QPointF cave, double radius, bool known, const Theme& theme);
QPen waitingPen(const Theme& theme);
/// A plan has our colour once the operator points at it or chooses it.
QPen planPen(bool isChosen, const Theme& theme);

QString kindName(Operation::Kind kind);
/// Lists all these marks in the legend.
void addCaveMarks(Legend& legend);

} // namespace beetledeck::roundup::ui
