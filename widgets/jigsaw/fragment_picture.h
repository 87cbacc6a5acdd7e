#pragma once

#include "games/jigsaw/model/snapshot.h"

namespace beetledeck::jigsaw::ui {

/// The tiles as one image, so that a frame costs the same for any number of them. It covers their extent, and is clear
/// where there is none. There must be a tile.
QImage fragmentPicture(const Puzzle& puzzle, const TableFragment& tiles);

} // namespace beetledeck::jigsaw::ui
