#pragma once

#include "games/jigsaw/model/snapshot.h"
#include "widgets/common/marks.h"

// How tiles and their states are drawn, wherever they appear.
namespace beetledeck::jigsaw::ui {

void drawTile(QPainter& painter, const QRectF& target, const Puzzle& puzzle, Tile tile, int turns);
/// A strip inside one side of the cell: thin and green for a good seam, thick and orange for a bad one.
void drawSeam(QPainter& painter, const QRectF& cell, Direction direction, float quality);
/// Veils a proposed tile, the more the less sure it is, and adds a bar as long as its confidence.
void drawConfidence(QPainter& painter, const QRectF& cell, float confidence, const Theme& theme);
void drawPin(QPainter& painter, const QRectF& cell, int queuePlace, const Theme& theme);
void drawRefuted(QPainter& painter, QPointF centre, double reach, const Theme& theme);

/// Column and row from 1, as on the wire.
QString placeName(int index, Grid grid);

} // namespace beetledeck::jigsaw::ui
