#include "widgets/jigsaw/drawing/tile_marks.h"

#include <cmath>

namespace beetledeck::jigsaw::ui {

void drawTile(QPainter& painter, const QRectF& target, const Puzzle& puzzle, Tile tile, int turns)
{
    // Draw from an image of this tile alone. Otherwise smoothing would blend in its neighbours in the shuffled image.
    const QImage& image = puzzle.image;
    const int side = image.width() / puzzle.grid.columns;
    const uchar* corner =
        image.constScanLine(puzzle.grid.row(tile.value) * side) + puzzle.grid.column(tile.value) * side * sizeof(QRgb);
    const QImage piece(corner, side, side, image.bytesPerLine(), image.format());
    painter.drawImage(target, piece.transformed(QTransform().rotate(90 * turns)));
}

QImage fragmentPicture(const Puzzle& puzzle, const TableFragment& tiles)
{
    // A few tiles that lie far apart must not take gigabytes.
    constexpr double mostPixels = 16e6;
    const Extent extent = Extent::of(tiles);
    const int spots = extent.width() * extent.height();
    const int side =
        std::clamp(static_cast<int>(std::sqrt(mostPixels / spots)), 1, puzzle.image.width() / puzzle.grid.columns);
    QImage image(extent.width() * side, extent.height() * side,
                 std::ssize(tiles) == spots ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const auto& [tile, spot, turns] : tiles) {
        const Spot place = spot - extent.low;
        drawTile(painter, QRect(place.x * side, place.y * side, side, side), puzzle, tile, turns);
    }
    return image;
}

void drawSurroundings(QPainter& painter, const QRect& middle, const ShownBoard& shown, Spot spot,
                      const TableFragment& tried, const Theme& theme)
{
    for (int around = 0; around < 9; ++around) {
        const Spot offset{around % 3 - 1, around / 3 - 1};
        const QRect area = middle.translated(offset.x * middle.width(), offset.y * middle.height());
        const auto held = std::ranges::find(tried, spot + offset, &LaidTile::spot);
        if (const auto laid = held != tried.end() ? *held : shown.shownAt(spot + offset))
            drawTile(painter, area, *shown.puzzle(), laid->tile, laid->turns);
        else if (shown.isOpen(spot + offset))
            painter.fillRect(area.adjusted(1, 1, -1, -1), mixed(theme.ground, theme.ink, 0.08));
    }
}

void drawSeam(QPainter& painter, const QRectF& cell, Direction direction, float quality)
{
    // The seam marks lie on the picture, so their colours do not follow the theme.
    const QColor colour = mixed(QColor(0xff6a1a), QColor(0x12d6a0), quality);
    const double depth = std::max(cell.width() * (0.06 + 0.08 * (1 - quality)), 2.0);
    QRectF strip = cell;
    switch (direction) {
    case Direction::Up: strip.setHeight(depth); break;
    case Direction::Right: strip.setLeft(cell.right() - depth); break;
    case Direction::Down: strip.setTop(cell.bottom() - depth); break;
    case Direction::Left: strip.setWidth(depth); break;
    }
    painter.fillRect(strip, translucent(colour, 0.95 - 0.15 * quality));
}

void drawDoubt(QPainter& painter, const QRectF& cell, float trust)
{
    const QColor amber(0xf0b429);
    const double leg = cell.width() * (0.14 + 0.2 * (1 - trust));
    painter.fillRect(cell, translucent(amber, 0.05 + 0.2 * (1 - trust)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(amber);
    const QPointF corner = cell.bottomRight();
    painter.drawPolygon(QPolygonF({corner, corner - QPointF(leg, 0), corner - QPointF(0, leg)}));
}

QColor openColour(const Theme& theme)
{
    return mixed(theme.ground, theme.ink, theme.dark ? 0.08 : 0.2);
}

QColor rivalsColour(const Theme& theme)
{
    return mixed(theme.danger, theme.ground, 0.68);
}

void fadeTo(QImage& image, const QRect& area, const QColor& colour, double trace)
{
    std::array<QRgb, 64> shades{};
    for (int shade = 0; shade < std::ssize(shades); ++shade)
        shades[shade] = mixed(colour, QColor(4 * shade, 4 * shade, 4 * shade), trace).rgb();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)) + area.left(), area.width()))
            pixel = shades[qGray(pixel) / 4];
    }
}

void drawOwnerDot(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, radius / 3.5));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void drawBadge(QPainter& painter, const QRectF& cell, const QString& text, const QColor& colour)
{
    const QRectF badge(cell.topLeft(), painter.fontMetrics().size(0, text) + QSize(5, 0));
    if (badge.width() > 0.7 * cell.width() || badge.height() > 0.7 * cell.height())
        return;
    painter.fillRect(badge, colour);
    painter.setPen(inkOn(colour));
    painter.drawText(badge, Qt::AlignCenter, text);
}

void drawCornerLabel(QPainter& painter, const QRect& area, const QString& text, const Theme& theme)
{
    const QRect label = painter.boundingRect(area, Qt::AlignBottom | Qt::AlignRight, text);
    painter.fillRect(label, translucent(theme.ground, 0.8));
    painter.setPen(theme.ink);
    painter.drawText(label, text);
}

void drawRefuted(QPainter& painter, QPointF centre, double reach, const Theme& theme)
{
    drawCross(painter, centre, reach, QPen(theme.ground, 4.5, Qt::SolidLine, Qt::RoundCap));
    drawCross(painter, centre, reach, QPen(theme.danger, 2, Qt::SolidLine, Qt::RoundCap));
}

QString tileText(Tile tile, int turns, Grid grid)
{
    return QObject::tr("Tile %1, turned %2°").arg(placeName(tile.value, grid)).arg(90 * turns);
}

QString placeName(int index, Grid grid)
{
    return QString("%1,%2").arg(grid.column(index) + 1).arg(grid.row(index) + 1);
}

} // namespace beetledeck::jigsaw::ui
