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
/// Whether tiles of this side leave no more than those few pixels.
bool cutsIntoTiles(int width, int height, int side);

/// For a picture of any grid: throws BadInput unless the file is a PNG or an unbroken JPEG within the limit on pixels,
/// and lets Qt decode one that large. Qt alone would paint the missing part of a JPEG grey.
void checkPicture(std::span<const std::uint8_t> file);

/// Decodes a JPEG or PNG whose size has been checked. `upright` follows the photograph's note on how the camera was
/// held. Throws BadInput.
QImage readImage(std::span<const std::uint8_t> file, bool upright = false);

/// What the file tells of the harm that saving it did.
struct Damage {
    float quantisationStep = 0; ///< the mean over luma's 16 lowest frequencies; 0 if nothing was lost
    bool subsampled = false;    ///< chroma has half the resolution
    bool grey = false;
};

/// A puzzle's pixels as the file holds them: a JPEG's chroma is not smoothed, which would mix strangers further.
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
    bool isRgb = false; ///< otherwise YCbCr
    std::vector<std::uint8_t> pixels;
};

} // namespace beetledeck::jigsaw
