#include "games/jigsaw/solver/seams/tiling.h"

#include "base/bad_input.h"

#include <QCoreApplication>

namespace beetledeck::jigsaw {
namespace {

struct TilingText {
    Q_DECLARE_TR_FUNCTIONS(ShuffledImage)
};

/// Padding to whole JPEG blocks may add this many pixels. Allowing more would let a wrong grid pass.
int mostSparePixels(int side)
{
    return std::min(15, side / 2);
}

} // namespace

void checkPixels(int width, int height)
{
    if (std::int64_t{width} * height > mostPixels)
        throw BadInput(TilingText::tr("The image has %1x%2 pixels; the limit is %3 million.")
                           .arg(width)
                           .arg(height)
                           .arg(mostPixels / 1'000'000));
}

void checkTileCount(std::int64_t count)
{
    if (count < 1)
        throw BadInput(TilingText::tr("A grid needs at least one column and one row."));
    if (count > mostTiles)
        throw BadInput(TilingText::tr("The grid has %1 tiles; the limit is %2.").arg(count).arg(mostTiles));
}

void checkTiles(std::int64_t count, TileSize tile)
{
    checkTileCount(count);
    const int shorter = std::min(tile.width, tile.height);
    if (shorter < smallestTile || shorter > largestTile)
        throw BadInput(TilingText::tr("The tiles are %1 pixels wide; they must be from %2 to %3.")
                           .arg(shorter)
                           .arg(smallestTile)
                           .arg(largestTile));
    if (tile.longer() > longestStrip)
        throw BadInput(
            TilingText::tr("The tiles are %1 pixels long; the limit is %2.").arg(tile.longer()).arg(longestStrip));
    if (const auto most = std::min(mostEdgePixels, mostPixels / shorter) / tile.longer(); count > most)
        throw BadInput(TilingText::tr("There are %1 tiles of %2x%3 pixels; the limit for that size is %4.")
                           .arg(count)
                           .arg(tile.width)
                           .arg(tile.height)
                           .arg(most));
}

std::optional<int> squareSideOf(int width, int height, Grid grid)
{
    const int side = std::min(width / grid.columns, height / grid.rows);
    const int spare = std::max(width - side * grid.columns, height - side * grid.rows);
    return spare <= mostSparePixels(side) ? std::optional(side) : std::nullopt;
}

int tileSizeOf(int width, int height, Grid grid)
{
    checkTileCount(std::int64_t{std::max(grid.columns, 0)} * grid.rows);
    checkPixels(width, height);
    const std::optional<int> side = squareSideOf(width, height, grid);
    if (!side)
        throw BadInput(TilingText::tr("A grid of %1x%2 does not cut an image of %3x%4 pixels into square tiles.")
                           .arg(grid.columns)
                           .arg(grid.rows)
                           .arg(width)
                           .arg(height));
    checkTiles(grid.size(), {*side, *side});
    return *side;
}

bool fillsAxis(int length, int side)
{
    return side <= length && length % side <= mostSparePixels(side);
}

bool cutsIntoTiles(int width, int height, TileSize tile)
{
    const auto isLargest = [](int length, int side) { return length / (length / side) == side; };
    return fillsAxis(width, tile.width) && fillsAxis(height, tile.height) &&
           (isLargest(width, tile.width) || isLargest(height, tile.height));
}

} // namespace beetledeck::jigsaw
