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
    for (int row = -outside; row < depth(); ++row) {
        for (int position = 0; position <= last; ++position) {
            const int offsets[] = {position, m_breadth - 1 - row, last - position, row};
            const int x = std::clamp(left + offsets[direction], 0, m_image.width() - 1);
            const int y = std::clamp(top + offsets[(direction + 3) % 4], 0, m_image.height() - 1);
            const std::array<float, 3> colour = m_image.colour(x, y);
            for (int plane = 0; plane < 3; ++plane)
                m_pixels[offset(plane, row) + position] = colour[plane];
        }
    }
    const Spot corner = damage().savedByTile ? Spot() : Spot{left, top};
    const int borders[] = {corner.y, -corner.x - m_image.tile.width, -corner.y - m_image.tile.height, corner.x};
    m_firstRow = borders[direction];
    m_firstPosition = borders[(direction + 3) % 4];
}

} // namespace beetledeck::jigsaw
