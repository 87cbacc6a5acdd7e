#pragma once

#include <QImage>

#include <optional>

namespace beetledeck::jigsaw {

/// Finds the tile size of a shuffled picture from the sharp lines between unrelated tiles. Empty if no size stands out,
/// or if the tiles are not square.
std::optional<int> findTileSide(const QImage& shuffled);

} // namespace beetledeck::jigsaw
