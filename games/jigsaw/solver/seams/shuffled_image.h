#pragma once

#include "games/jigsaw/model/geometry.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

class QImage;

namespace beetledeck::jigsaw {

inline constexpr int mostTiles = 25'000;
inline constexpr int smallestTile = 8;
inline constexpr int largestTile = 512;
inline constexpr std::int64_t mostPixels = 250'000'000;

/// The side of the grid's tiles in an image of this size, which may have a few spare pixels at the right and the
/// bottom. Throws BadInput unless they are square and within the limits.
int tileSizeOf(int width, int height, Grid grid);
/// Whether tiles of this size fill the image, apart from those few spare pixels.
bool cutsIntoTiles(int width, int height, int side);

/// Throws BadInput unless the file is a PNG or a complete JPEG within the limit on pixels. Qt alone would accept a
/// truncated JPEG and paint the rest grey. This also raises Qt's allocation limit to match ours.
void checkPicture(std::span<const std::uint8_t> file);

/// Decodes a JPEG or PNG whose size has been checked. `upright` applies the EXIF orientation. Throws BadInput.
QImage readImage(std::span<const std::uint8_t> file, bool upright = false);

/// How much the picture lost when it was saved, according to the file's header.
struct Damage {
    float quantisationStep = 0; ///< the mean over luma's 16 lowest frequencies; 0 if nothing was lost
    bool subsampled = false;    ///< chroma has half the resolution
    bool grey = false;
};

/// A puzzle's pixels as the file holds them. A JPEG's chroma is not smoothed, because that would blend adjacent tiles.
struct ShuffledImage {
    /// Checks the header against the grid before it decodes. Throws BadInput.
    static ShuffledImage decode(std::span<const std::uint8_t> file, Grid grid);

    int width() const { return grid.columns * tileSize; }
    int height() const { return grid.rows * tileSize; }
    /// Luma and the two chroma values, each from -128 to 127.
    std::array<float, 3> colour(int x, int y) const;

    Grid grid;
    int tileSize = 0;
    Damage damage;
    bool isRgb = false; ///< if false, the pixels are YCbCr
    std::vector<std::uint8_t> pixels;
};

} // namespace beetledeck::jigsaw
