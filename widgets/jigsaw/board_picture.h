#pragma once

#include "widgets/common/theme.h"
#include "widgets/jigsaw/shown_board.h"

namespace beetledeck::jigsaw::ui {

/// The whole board as one image, so that a frame costs the same for any number of tiles. Only changed cells are
/// redrawn.
class BoardPicture {
public:
    /// Draws for a few milliseconds at most. False if there is more to draw.
    bool update(const Layout& layout, bool withSeams, const Theme& theme);
    const QImage& image() const { return m_image; }

private:
    struct Look {
        Slot::Kind kind = Slot::Kind::Empty;
        Tile tile;
        int turns = 0;
        int confidence = 0;
        std::array<int, 4> neighbours{}; ///< the sides that its tinted seams face

        friend bool operator==(const Look&, const Look&) = default;
    };

    static Look lookOf(const Layout& layout, Cell cell, bool withSeams);

    QImage m_image;
    qint64 m_source = 0;
    QColor m_ground;
    std::vector<std::optional<Look>> m_looks;
};

} // namespace beetledeck::jigsaw::ui
