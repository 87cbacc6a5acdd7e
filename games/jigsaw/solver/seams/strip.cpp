#include "games/jigsaw/solver/seams/strip.h"

#include <algorithm>

namespace beetledeck::jigsaw {

Strip::Strip(const ShuffledImage& image, int direction)
    : m_image(image), m_size(image.tile.lengthOf(direction)), m_breadth(image.tile.lengthOf(direction + 1)),
      m_pixels(offset(3, -outside))
{
}

void Strip::cut(Side side)
{
    const int left = m_image.grid.column(side.tile.value) * m_image.tile.width;
    const int top = m_image.grid.row(side.tile.value) * m_image.tile.height;
    const int last = size() - 1;
    const auto direction = static_cast<int>(side.direction);
    const int width = m_image.width();
    const std::ptrdiff_t along = std::array{1, width, -1, -width}[direction];
    for (int row = -outside; row < depth(); ++row) {
        const int offsets[] = {0, m_breadth - 1 - row, last, row};
        const std::ptrdiff_t x = std::clamp(left + offsets[direction], 0, width - 1);
        const std::ptrdiff_t y = std::clamp(top + offsets[(direction + 3) % 4], 0, m_image.height() - 1);
        const ShuffledImage::Pixel* const first = &m_image.pixels[y * width + x];
        for (int plane = 0; plane < 3; ++plane) {
            float* const into = &m_pixels[offset(plane, row)];
#pragma omp simd
            for (int position = 0; position <= last; ++position)
                into[position] = first[position * along][plane] / unitsPerLevel;
        }
    }
    const Spot corner = damage().savedByTile ? Spot() : Spot{left, top};
    const int borders[] = {corner.y, -corner.x - m_image.tile.width, -corner.y - m_image.tile.height, corner.x};
    m_firstRow = borders[direction];
    m_firstPosition = borders[(direction + 3) % 4];
}

} // namespace beetledeck::jigsaw
