#include "widgets/heist/layers/terrain.h"

#include <QPainter>

namespace beetledeck::heist::ui {
namespace {

constexpr int blockSide = ExploredMap::blockSide;
constexpr int longestOverviewSide = 2048;

} // namespace

void Terrain::update(const City& city, const ExploredMap& explored, const Theme& theme)
{
    // In a replay, cells become unexplored again.
    if (city != m_city || m_fog != fogColour(theme).rgb() || explored.count() < m_count) {
        *this = {};
        m_city = city;
        m_blocksAcross = explored.blocksAcross();
        m_fog = fogColour(theme).rgb();
        m_ground = groundColour(theme).rgb();
        m_blocks.resize(explored.blocks().size());
        while (std::max(city.rows, city.columns) / m_cellsInPixel > longestOverviewSide)
            m_cellsInPixel *= 2;
        m_overview = QImage((city.columns + m_cellsInPixel - 1) / m_cellsInPixel,
                            (city.rows + m_cellsInPixel - 1) / m_cellsInPixel, QImage::Format_RGB32);
        m_overview.fill(m_fog);
    }
    m_count = explored.count();
    for (int index = 0; index < std::ssize(m_blocks); ++index) {
        if (explored.blocks()[index] != m_blocks[index].cells)
            updateBlock(index, explored.blocks()[index]);
    }
}

void Terrain::paint(QPainter& painter, const Canvas& canvas)
{
    const QRectF whole = canvas.toScreen(QRectF(0, 0, m_city.columns, m_city.rows));
    if (canvas.scale() < 1.5) {
        painter.drawImage(whole, m_overview);
        return;
    }
    painter.save();
    painter.setClipRect(whole.intersected(canvas.rect()).toRect());
    painter.fillRect(canvas.rect(), m_fog);
    const QRectF visible = canvas.visibleWorld();
    for (int index = 0; index < std::ssize(m_blocks); ++index) {
        const QRectF area(cornerOf(index), QSize(blockSide, blockSide));
        // A pixel wider, or rounding would leave a seam between two blocks.
        if (m_blocks[index].cells && area.intersects(visible))
            painter.drawImage(canvas.toScreen(area).adjusted(0, 0, 1, 1), imageOf(m_blocks[index]));
    }
    painter.restore();
}

QImage Terrain::overview(const QRectF& part, QSize size) const
{
    const QRectF pixels(part.topLeft() / m_cellsInPixel, part.size() / m_cellsInPixel);
    return m_overview.copy(pixels.toAlignedRect() & m_overview.rect()).scaled(size.expandedTo({1, 1}));
}

QColor Terrain::fogColour(const Theme& theme)
{
    return mixed(theme.ground, theme.ink, theme.dark ? 0 : 0.1);
}

QColor Terrain::groundColour(const Theme& theme)
{
    return mixed(theme.ground, theme.ours, theme.dark ? 0.17 : 0.02);
}

QPoint Terrain::cornerOf(int index) const
{
    return QPoint(index % m_blocksAcross, index / m_blocksAcross) * blockSide;
}

void Terrain::updateBlock(int index, const std::shared_ptr<const ExploredMap::Block>& cells)
{
    m_blocks[index] = {cells};
    if (!cells)
        return;
    QRect bounds;
    for (int bit = 0; bit < blockSide * blockSide; ++bit) {
        if (!(*cells)[bit])
            continue;
        const QPoint cell = cornerOf(index) + QPoint(bit % blockSide, bit / blockSide);
        m_overview.setPixel(cell.x() / m_cellsInPixel, cell.y() / m_cellsInPixel, m_ground);
        bounds |= QRect(cell, cell);
    }
    m_bounds |= bounds;
}

const QImage& Terrain::imageOf(Block& block) const
{
    if (block.image.isNull()) {
        block.image = QImage(blockSide, blockSide, QImage::Format_RGB32);
        auto* pixels = reinterpret_cast<QRgb*>(block.image.bits());
        for (int bit = 0; bit < blockSide * blockSide; ++bit)
            pixels[bit] = (*block.cells)[bit] ? m_ground : m_fog;
    }
    return block.image;
}

} // namespace beetledeck::heist::ui
