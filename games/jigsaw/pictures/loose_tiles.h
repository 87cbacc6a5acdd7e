#pragma once

#include "games/jigsaw/model/solution.h"
#include "games/jigsaw/solver/seams/seams.h"

#include <QImage>
#include <QStringList>

namespace beetledeck::jigsaw {

/// A puzzle from outside a contest: shuffled tiles of any shape, whose frame may not be known.
struct LooseTiles {
    ShuffledImage image;
    QImage picture;         ///< the same pixels, for drawing
    QStringList names;      ///< by tile, if each was a file
    std::vector<int> turns; ///< by file: 1 if an oblong tile was turned to lie as the first one does, and otherwise 0
};

/// Reads the folder's JPEG and PNG files, whatever their names, into one column in alphabetical order. `output` is a
/// file that is about to be written: it is left out, as an earlier run may have put it there. Throws BadInput, naming
/// the file at fault, or Cancelled.
LooseTiles readTileFolder(const QString& path, const QString& output, Progress& progress);

/// Measures the seams, and finds the frame unless it is given. Throws BadInput or Cancelled.
std::shared_ptr<const Seams> measureTiles(const LooseTiles& tiles, std::optional<Grid> frame, std::uint64_t seed,
                                          Progress& progress);

struct Assembly {
    Grid frame;
    Solution solution; ///< its turns are from how the tiles lie in their `picture`
};

/// The second step, after measureTiles() with the same frame. Throws Cancelled.
Assembly assembleTiles(const LooseTiles& tiles, const std::shared_ptr<const Seams>& seams, std::optional<Grid> frame,
                       std::uint64_t seed, Progress& progress);

/// The solved picture.
QImage drawAssembly(const LooseTiles& tiles, const Assembly& assembly);

/// All these steps for a folder. Throws BadInput or Cancelled.
QImage solveTileFolder(const QString& path, Progress& progress);

} // namespace beetledeck::jigsaw
