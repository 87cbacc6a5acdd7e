#include "widgets/jigsaw/fragment_picture.h"

#include "widgets/jigsaw/tile_marks.h"

#include <cmath>

namespace beetledeck::jigsaw::ui {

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

} // namespace beetledeck::jigsaw::ui
