#include "games/jigsaw/solver/seams/strip.h"

#include <algorithm>

namespace beetledeck::jigsaw {

Strip::Strip(const ShuffledImage& image) : m_image(image), m_pixels(offset(3, -outside)) {}

void Strip::cut(Side side)
{
    const int left = m_image.grid.column(side.tile.value) * size();
    const int top = m_image.grid.row(side.tile.value) * size();
    const int last = size() - 1;
    const auto direction = static_cast<int>(side.direction);
    for (int row = -outside; row < depth(); ++row) {
        for (int position = 0; position <= last; ++position) {
            const int offsets[] = {position, last - row, last - position, row};
            const int x = std::clamp(left + offsets[direction], 0, m_image.width() - 1);
            const int y = std::clamp(top + offsets[(direction + 3) % 4], 0, m_image.height() - 1);
            const std::array<float, 3> colour = m_image.colour(x, y);
            for (int plane = 0; plane < 3; ++plane)
                m_pixels[offset(plane, row) + position] = colour[plane];
        }
    }
    const int borders[] = {top, -left - size(), -top - size(), left};
    m_firstRow = borders[direction];
    m_firstPosition = borders[(direction + 3) % 4];
}

} // namespace beetledeck::jigsaw
