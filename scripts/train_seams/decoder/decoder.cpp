// Lets the training scripts decode a JPEG exactly as the solver does.

#include "games/jigsaw/solver/seams/shuffled_image.h"

#include <QtGlobal>

/// `pixels` has room for the whole grid of square tiles.
extern "C" Q_DECL_EXPORT void decodePuzzle(const std::uint8_t* file, int size, int columns, int rows, float* pixels)
{
    const auto image = beetledeck::jigsaw::ShuffledImage::decode(std::span(file, size), {columns, rows});
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            pixels = std::ranges::copy(image.colour(x, y), pixels).out;
}
