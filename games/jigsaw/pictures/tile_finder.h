#pragma once

#include <QImage>

#include <optional>

namespace beetledeck::jigsaw {

/// The side of a shuffled picture's tiles, from the lines at which strangers meet. Empty if no size stands out, or if
/// the tiles are not square.
std::optional<int> findTileSide(const QImage& shuffled);

} // namespace beetledeck::jigsaw
