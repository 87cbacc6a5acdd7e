#pragma once

#include "games/jigsaw/solver/seams/restoration.h"
#include "games/jigsaw/solver/seams/tiling.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

class QImage;
class QSize;

namespace beetledeck::jigsaw {

/// Whether the file begins as a JPEG or a PNG does.
bool isPicture(std::span<const std::uint8_t> file);
/// The size in the header of a JPEG or PNG. Throws BadInput, also beyond the limit on pixels. This raises Qt's
/// allocation limit to match ours.
QSize pictureSize(std::span<const std::uint8_t> file);
/// tileSizeOf() for the size in the header.
TileSize squareTileOf(std::span<const std::uint8_t> file, Grid grid);

/// Throws BadInput unless the file is a PNG or a complete JPEG within the limit on pixels. Qt alone would accept a
/// truncated JPEG and paint the rest grey.
void checkPicture(std::span<const std::uint8_t> file);

/// Decodes a JPEG or PNG whose size has been checked. `upright` applies the EXIF orientation. Throws BadInput.
QImage readImage(std::span<const std::uint8_t> file, bool upright = false);

/// How much the picture lost when it was saved, according to the file's header.
struct Damage {
    float quantisationStep = 0; ///< the mean over luma's 16 lowest frequencies; 0 if nothing was lost
    bool subsampled = false;    ///< chroma has half the resolution
    bool grey = false;
    bool savedByTile = false; ///< each tile was a file, so JPEG's blocks start at its corner
};

/// A puzzle's pixels. Those of a JPEG are restored, and its chroma is not smoothed, which would blend adjacent tiles.
struct ShuffledImage {
    /// Checks the header against the grid of square tiles before it decodes. Throws BadInput.
    static ShuffledImage decode(std::span<const std::uint8_t> file, Grid grid);
    /// The grid of tiles must lie within the image. Throws BadInput or Cancelled.
    static ShuffledImage decode(std::span<const std::uint8_t> file, Grid grid, TileSize tile, Stage stage);

    int width() const { return grid.columns * tile.width; }
    int height() const { return grid.rows * tile.height; }
    /// Luma and the two chroma values, each from -128 to 127.
    std::array<float, 3> colour(int x, int y) const
    {
        const Pixel& pixel = pixels[static_cast<std::size_t>(y) * width() + x];
        return {pixel[0] / unitsPerLevel, pixel[1] / unitsPerLevel, pixel[2] / unitsPerLevel};
    }

    using Pixel = std::array<std::int16_t, 3>; ///< as colour(), times unitsPerLevel
    /// Red, green and blue run from -128 to 127 too.
    static Pixel pixelOf(std::array<float, 3> rgb);

    Grid grid;
    TileSize tile;
    Damage damage;
    std::vector<Pixel> pixels;
};

} // namespace beetledeck::jigsaw
