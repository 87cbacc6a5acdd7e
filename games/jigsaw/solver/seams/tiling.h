#pragma once

#include "games/jigsaw/model/geometry.h"

#include <cstdint>

// How an image may be cut into tiles, and the solver's limits of size.
namespace beetledeck::jigsaw {

inline constexpr int mostTiles = 25'000;
/// These two limit a tile's shorter side.
inline constexpr int smallestTile = 8;
inline constexpr int largestTile = 512;
inline constexpr int longestStrip = 10'000;
inline constexpr std::int64_t mostPixels = 250'000'000;
/// The number of tiles times their longer side. Square tiles within the other limits never have more.
inline constexpr std::int64_t mostEdgePixels = 2'500'000;

struct TileSize {
    int width = 0;
    int height = 0;

    constexpr bool isSquare() const { return width == height; }
    constexpr int longer() const { return std::max(width, height); }
    /// The length of a side, given as a direction or as the solver's number for it.
    constexpr int lengthOf(int side) const { return side % 2 == 0 ? width : height; }

    friend constexpr auto operator<=>(TileSize, TileSize) = default;
};

/// These three throw BadInput beyond the limits.
void checkPixels(int width, int height);
void checkTileCount(std::int64_t count);
void checkTiles(std::int64_t count, TileSize tile);

/// The side of the grid's square tiles in an image of this size, which may have a few spare pixels at the right and the
/// bottom. Empty if the grid does not cut it into squares.
std::optional<int> squareSideOf(int width, int height, Grid grid);
/// Like squareSideOf(), but throws BadInput unless the tiles are square and within the limits.
int tileSizeOf(int width, int height, Grid grid);
/// Whether tiles of this side fill one axis of an image, apart from those few spare pixels.
bool fillsAxis(int length, int side);
/// Whether the tiles fill both axes, and no larger ones would give the same grid.
bool cutsIntoTiles(int width, int height, TileSize tile);

} // namespace beetledeck::jigsaw
