#pragma once

#include "games/jigsaw/solver/seams/parallel.h"

#include <array>
#include <cstdint>
#include <vector>

namespace beetledeck::jigsaw {

/// A restored sample counts in these fractions of a level, because the tiles of a sky differ by less than one level.
inline constexpr float unitsPerLevel = 64;

/// Rounds a level of at least -128 to those units.
inline std::int16_t toUnits(float level)
{
    // A cast rounds towards zero, and is several times faster than std::lround().
    constexpr int offset = 1 << 14;
    return static_cast<std::int16_t>(static_cast<int>(level * unitsPerLevel + (offset + 0.5F)) - offset);
}

/// One of a JPEG's components.
struct JpegPlane {
    static constexpr int block = 8;

    struct Axis {
        int samples = 0;     ///< a multiple of `block`
        int subsampling = 1; ///< the pixels that share a sample
        int tilePixels = 0;
        int tiles = 0;
    };

    Axis across;
    Axis down;
    bool isChroma = false;
    std::array<float, block * block> steps{}; ///< the quantisation table
    /// Row by row. At first each block holds its quantised coefficients, and after restore() its samples.
    std::vector<std::int16_t> values;
};

/// Decodes a plane of shuffled tiles. Of all the samples that would have been saved as these coefficients, it looks for
/// those that are smooth within each tile, and lets them jump between tiles. So a tile loses the ringing that its
/// unrelated neighbours caused. Throws Cancelled.
void restore(JpegPlane& plane, Stage stage);

} // namespace beetledeck::jigsaw
