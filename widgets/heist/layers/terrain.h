#pragma once

#include "games/heist/model/explored_map.h"
#include "widgets/common/canvas.h"

#include <QImage>

namespace beetledeck::heist::ui {

/// Draws the fog and the explored ground as images, never cell by cell. Cell (1, 1) is the unit square at the origin.
class Terrain {
public:
    void update(const City& city, const ExploredMap& explored, const Theme& theme);

    void paint(QPainter& painter, const Canvas& canvas);
    /// A part of the city, scaled to that size.
    QImage overview(const QRectF& part, QSize size) const;
    /// The bounding rectangle of all explored cells.
    QRectF exploredBounds() const { return m_bounds; }

    static QColor fogColour(const Theme& theme);
    static QColor groundColour(const Theme& theme);

private:
    struct Block {
        std::shared_ptr<const ExploredMap::Block> cells;
        QImage image; ///< made when first seen close up
    };

    QPoint cornerOf(int index) const;
    void updateBlock(int index, const std::shared_ptr<const ExploredMap::Block>& cells);
    const QImage& imageOf(Block& block) const;

    City m_city;
    int m_blocksAcross = 0;
    int m_cellsInPixel = 2;
    int m_count = 0;
    QRgb m_fog = 0;
    QRgb m_ground = 0;
    std::vector<Block> m_blocks;
    QImage m_overview;
    QRectF m_bounds;
};

} // namespace beetledeck::heist::ui
