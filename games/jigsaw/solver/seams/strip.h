#pragma once

#include "games/jigsaw/solver/seams/shuffled_image.h"

namespace beetledeck::jigsaw {

/// The pixels near one side of a tile: rows count inwards from its edge, and positions run clockwise along it.
class Strip {
public:
    static constexpr int outside = 2; ///< rows of the adjacent tile in the shuffled image, which JPEG blends in
    static constexpr int inside = 24;

    /// It cuts the sides that face this direction or the opposite one.
    Strip(const ShuffledImage& image, int direction);

    void cut(Side side);

    int size() const { return m_size; }
    /// The distance to the tile's opposite side.
    int breadth() const { return m_breadth; }
    int depth() const { return std::min(inside, m_breadth); }
    const Damage& damage() const { return m_image.damage; }
    std::span<const float> line(int plane, int row) const
    {
        return {&m_pixels[offset(plane, row)], std::size_t(size())};
    }
    float pixel(int plane, int row, int position) const { return m_pixels[offset(plane, row) + position]; }
    /// The image coordinates of row 0 and position 0, negated where they run backwards. They locate JPEG's blocks.
    int firstRow() const { return m_firstRow; }
    int firstPosition() const { return m_firstPosition; }

private:
    int offset(int plane, int row) const { return (plane * (outside + inside) + outside + row) * size(); }

    const ShuffledImage& m_image;
    int m_size;
    int m_breadth;
    std::vector<float> m_pixels;
    int m_firstRow = 0;
    int m_firstPosition = 0;
};

} // namespace beetledeck::jigsaw
