#include "widgets/jigsaw/board_picture.h"

#include "widgets/jigsaw/tile_marks.h"

namespace beetledeck::jigsaw::ui {
namespace {

constexpr int pixelsInSlice = 400'000;
constexpr int confidenceSteps = 20;

} // namespace

bool BoardPicture::update(const Layout& layout, bool withSeams, const Theme& theme)
{
    const Puzzle& puzzle = *layout.puzzle();
    const Grid grid = layout.grid();
    const int side = puzzle.image.width() / grid.columns;
    if (m_source != puzzle.image.cacheKey() || m_ground != theme.ground) {
        m_source = puzzle.image.cacheKey();
        m_ground = theme.ground;
        m_image = QImage(grid.columns * side, grid.rows * side, QImage::Format_RGB32);
        m_image.fill(theme.ground);
        m_looks.assign(grid.size(), std::nullopt);
    }

    QPainter painter(&m_image);
    int budget = pixelsInSlice;
    for (int index = 0; index < grid.size(); ++index) {
        const Cell cell(index);
        const Look look = lookOf(layout, cell, withSeams);
        if (m_looks[index] == look)
            continue;
        budget -= side * side;
        if (budget < 0)
            return false;
        m_looks[index] = look;

        const QRect area(layout.pointOf(cell) * side, QSize(side, side));
        const Slot& slot = layout.at(cell);
        if (!slot.filled()) {
            painter.fillRect(
                area, mixed(theme.ground, theme.ink, (grid.column(index) + grid.row(index)) % 2 == 0 ? 0.06 : 0.1));
            continue;
        }
        drawTile(painter, area, puzzle, look.tile, look.turns);
        if (slot.kind == Slot::Kind::Proposed)
            drawConfidence(painter, area, slot.confidence, theme);
        for (const Direction direction : allDirections) {
            const auto quality = look.neighbours[static_cast<int>(direction)] != 0
                                     ? layout.seam(slot.placement, direction)
                                     : std::nullopt;
            // Most of the solver's seams are good; marking them all would hide the picture and the bad ones.
            if (quality && (slot.kind == Slot::Kind::Pinned || *quality < goodSeam))
                drawSeam(painter, area, direction, *quality);
        }
    }
    return true;
}

BoardPicture::Look BoardPicture::lookOf(const Layout& layout, Cell cell, bool withSeams)
{
    const Slot& slot = layout.at(cell);
    Look look{slot.kind, slot.placement.tile, slot.placement.turns, qRound(slot.confidence * confidenceSteps)};
    if (!withSeams || !slot.movable())
        return look;
    for (const Direction direction : allDirections) {
        if (const auto next = layout.grid().neighbour(cell, direction); next && layout.at(*next).filled()) {
            const Placement& other = layout.at(*next).placement;
            look.neighbours[static_cast<int>(direction)] = 1 + 4 * other.tile.value + other.turns;
        }
    }
    return look;
}

} // namespace beetledeck::jigsaw::ui
