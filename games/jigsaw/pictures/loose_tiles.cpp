#include "games/jigsaw/pictures/loose_tiles.h"

#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/solver/frame_finder.h"
#include "games/jigsaw/solver/solver.h"

namespace beetledeck::jigsaw {
namespace {

/// Oblong tiles that came lying both ways were solved lying one way, so their picture may be on its side. This turns it
/// upright, or if the frame was `given` on its side, into that frame.
void turnUpright(const Seams& seams, std::optional<Grid> given, Assembly& assembly)
{
    Layout layout(seams);
    for (const Proposal& proposal : assembly.solution)
        layout.put(Piece::of(proposal.placement), proposal.placement.cell.value);
    const Grid frame = seams.grid();
    std::vector<int> choices;
    for (int turns = 0; turns < 4; ++turns)
        if (!given || given == turned(frame, turns))
            choices.push_back(turns);
    const int turns = std::ranges::max(choices, {}, [&](int choice) { return uprightness(layout, choice); });

    const Spot corner = frame.spot(Cell(frame.size() - 1)).turned(turns);
    const Motion motion{turns, {std::max(-corner.x, 0), std::max(-corner.y, 0)}};
    assembly.frame = turned(frame, turns);
    for (auto& [placement, confidence] : assembly.solution) {
        placement = {placement.tile, assembly.frame.cellAt(motion(frame.spot(placement.cell))).value(),
                     (placement.turns + turns) & 3};
        // The solver weighed only two ways up.
        confidence *= 2.F / static_cast<float>(choices.size());
    }
}

bool lieBothWays(const LooseTiles& tiles)
{
    return std::ranges::count(tiles.turns, 1) > 0;
}

} // namespace

std::shared_ptr<const Seams> measureTiles(const LooseTiles& tiles, std::optional<Grid> frame, std::uint64_t seed,
                                          Progress& progress)
{
    FrameChoice choice;
    if (frame)
        choice.frames = lieBothWays(tiles) ? std::vector{*frame, turned(*frame, 1)} : std::vector{*frame};
    else if (tiles.names.isEmpty())
        choice.ownGrid = tiles.image.grid;
    return measureAndFindFrame(tiles.image, choice, seed, {progress});
}

Assembly assembleTiles(const LooseTiles& tiles, const std::shared_ptr<const Seams>& seams, std::optional<Grid> frame,
                       std::uint64_t seed, Progress& progress)
{
    Assembly assembly{seams->grid(), Solver(seams, seed).solve({}, progress)};
    if (lieBothWays(tiles))
        turnUpright(*seams, frame, assembly);
    return assembly;
}

QImage drawAssembly(const LooseTiles& tiles, const Assembly& assembly)
{
    const QSize tile(tiles.image.tile.width, tiles.image.tile.height);
    const QSize cell = assembly.solution.front().placement.turns % 2 == 0 ? tile : tile.transposed();
    QImage picture(assembly.frame.columns * cell.width(), assembly.frame.rows * cell.height(), QImage::Format_RGB32);
    if (picture.isNull())
        throw std::bad_alloc();
    for (const auto& [placement, confidence] : assembly.solution) {
        const Spot from = tiles.image.grid.spot(Cell(placement.tile.value));
        const Spot to = assembly.frame.spot(placement.cell);
        const QImage own = tiles.picture.copy({QPoint(from.x * tile.width(), from.y * tile.height()), tile});
        paste(own.transformed(QTransform().rotate(90 * placement.turns)), picture,
              {to.x * cell.width(), to.y * cell.height()});
    }
    return picture;
}

QImage solveTileFolder(const QString& path, Progress& progress)
{
    const LooseTiles tiles = readTileFolder(path, {}, progress);
    const auto seams = namingFile(path, [&] { return measureTiles(tiles, {}, 1, progress); });
    return drawAssembly(tiles, assembleTiles(tiles, seams, {}, 1, progress));
}

} // namespace beetledeck::jigsaw
