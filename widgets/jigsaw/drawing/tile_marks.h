#pragma once

#include "widgets/common/marks.h"
#include "widgets/jigsaw/editing/shown_board.h"

// How tiles and their states are drawn, wherever they appear.
namespace beetledeck::jigsaw::ui {

void drawTile(QPainter& painter, const QRectF& target, const Puzzle& puzzle, Tile tile, int turns);
/// The tiles as one image, so that a frame costs the same for any number of them. It covers their extent, and is clear
/// where there is none. There must be a tile.
QImage fragmentPicture(const Puzzle& puzzle, const TableFragment& tiles);
/// Draws the spot in `middle` and the eight around it, without marks. The `tried` tiles replace those shown there.
void drawSurroundings(QPainter& painter, const QRect& middle, const ShownBoard& shown, Spot spot,
                      const TableFragment& tried, const Theme& theme);
/// A strip inside one side of the cell: thin and green for a good seam, thick and orange for a bad one.
void drawSeam(QPainter& painter, const QRectF& cell, Direction direction, float quality);
/// A tint and a corner that grow as the trust falls.
void drawDoubt(QPainter& painter, const QRectF& cell, float trust);
/// The colour of a cell whose tile is not placed yet.
QColor openColour(const Theme& theme);
QColor rivalsColour(const Theme& theme);
/// Turns that part of a 32-bit image into the colour. `trace` is the share of its light and shade that remains.
void fadeTo(QImage& image, const QRect& area, const QColor& colour, double trace);
/// Tells who placed a tile. Its white edge shows on any picture.
void drawOwnerDot(QPainter& painter, QPointF centre, double radius, const QColor& colour);
/// Draws a label in the top left corner, if the cell has room for it.
void drawBadge(QPainter& painter, const QRectF& cell, const QString& text, const QColor& colour);
/// Draws a label in the bottom right corner.
void drawCornerLabel(QPainter& painter, const QRect& area, const QString& text, const Theme& theme);
void drawRefuted(QPainter& painter, QPointF centre, double reach, const Theme& theme);

/// Column and row from 1, as on the wire.
QString placeName(int index, Grid grid);
QString tileText(Tile tile, int turns, Grid grid);

} // namespace beetledeck::jigsaw::ui
