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
/// A filled square, which hides its cave. It has bars unless a funnel is to be drawn in it.
void drawCage(QPainter& painter, QPointF cave, double radius, bool barred, const Theme& theme);
void drawCave(QPainter& painter, QPointF cave, double radius, bool rich, const QString& count, const Theme& theme);
/// Fits inside the cage's mark.
void drawFunnel(QPainter& painter, QPointF cave, double radius, const QColor& colour);
/// An arrow that widens from nothing to `width`.
void drawFlowArrow(QPainter& painter, const QLineF& line, double width, const QColor& colour);
void drawRivalCage(QPainter& painter, QPointF cave, double radius, const Theme& theme);
QPen dashedPen(const QColor& colour, double width = 2.5);

QString kindName(Operation::Kind kind);
/// Our cage is the first.
void addCaveMarks(Legend& legend);

} // namespace beetledeck::roundup::ui
