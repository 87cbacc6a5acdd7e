#include "widgets/jigsaw/tile_marks.h"

namespace beetledeck::jigsaw::ui {

void drawTile(QPainter& painter, const QRectF& target, const Puzzle& puzzle, Tile tile, int turns)
{
    // A view of the one tile, or smoothing would blend in its shuffled neighbours.
    const QImage& image = puzzle.image;
    const int side = image.width() / puzzle.grid.columns;
    const uchar* corner =
        image.constScanLine(puzzle.grid.row(tile.value) * side) + puzzle.grid.column(tile.value) * side * sizeof(QRgb);
    const QImage piece(corner, side, side, image.bytesPerLine(), image.format());
    painter.drawImage(target, piece.transformed(QTransform().rotate(90 * turns)));
}

void drawSeam(QPainter& painter, const QRectF& cell, Direction direction, float quality)
{
    // These lie on the picture, so they do not follow the theme.
    const QColor colour = mixed(QColor(0xff6a1a), QColor(0x12d6a0), quality);
    const double depth = std::max(cell.width() * (0.025 + 0.075 * (1 - quality)), 1.0);
    QRectF strip = cell;
    switch (direction) {
    case Direction::Up: strip.setHeight(depth); break;
    case Direction::Right: strip.setLeft(cell.right() - depth); break;
    case Direction::Down: strip.setTop(cell.bottom() - depth); break;
    case Direction::Left: strip.setWidth(depth); break;
    }
    painter.fillRect(strip, translucent(colour, 0.95 - 0.15 * quality));
}

void drawConfidence(QPainter& painter, const QRectF& cell, float confidence, const Theme& theme)
{
    painter.fillRect(cell, translucent(theme.ground, 0.6 - 0.25 * confidence));
    const double depth = std::max(cell.width() / 20, 1.0);
    const QRectF track(cell.left() + 2 * depth, cell.bottom() - 3 * depth, cell.width() / 3, depth);
    painter.fillRect(track, translucent(theme.ground, 0.8));
    painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * confidence, depth)), translucent(theme.ghost, 0.8));
}

void drawPin(QPainter& painter, const QRectF& cell, int queuePlace, const Theme& theme)
{
    painter.setPen(QPen(theme.ours, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(cell.adjusted(1, 1, -1, -1));
    const QString number = QString::number(queuePlace);
    const QRectF badge(cell.topLeft(), painter.fontMetrics().size(0, number) + QSize(5, 0));
    if (badge.width() > 0.7 * cell.width() || badge.height() > 0.7 * cell.height())
        return;
    painter.fillRect(badge, theme.ours);
    painter.setPen(inkOn(theme.ours));
    painter.drawText(badge, Qt::AlignCenter, number);
}

void drawRefuted(QPainter& painter, QPointF centre, double reach, const Theme& theme)
{
    drawCross(painter, centre, reach, QPen(theme.ground, 4.5, Qt::SolidLine, Qt::RoundCap));
    drawCross(painter, centre, reach, QPen(theme.danger, 2, Qt::SolidLine, Qt::RoundCap));
}

QString placeName(int index, Grid grid)
{
    return QString("%1,%2").arg(grid.column(index) + 1).arg(grid.row(index) + 1);
}

} // namespace beetledeck::jigsaw::ui
