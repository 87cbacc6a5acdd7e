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
/// Fits inside the cage's mark.
void drawFunnel(QPainter& painter, QPointF cave, double radius, const QColor& colour);
/// An arrow that widens from nothing to `width`.
void drawFlowArrow(QPainter& painter, const QLineF& line, double width, const QColor& colour);
void drawRivalCage(QPainter& painter, QPointF cave, double radius, bool known, const Theme& theme);
/// A dial around the cave, full at a risk of 1.
void drawRisk(QPainter& painter, QPointF cave, double radius, double risk, const Theme& theme);
QPen waitingPen(const Theme& theme);

QString kindName(Operation::Kind kind);
/// Lists all these marks in the legend.
void addCaveMarks(Legend& legend);

} // namespace beetledeck::roundup::ui
