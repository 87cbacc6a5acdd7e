#pragma once

#include "games/common/random.h"
#include "games/jigsaw/model/geometry.h"

#include <QImage>

namespace beetledeck::jigsaw {

struct Scrambled {
    Grid grid;
    QImage image;
    std::vector<Placement> truth; ///< in tile order
};

/// Cuts as many whole tiles as fit, from the top left, then shuffles and turns them.
Scrambled scramble(const QImage& picture, int tileSide, Random& random);

/// `kp wp korg worg rot`, as GUESS takes them. The tile is in the `grid`, and its cell in the `frame`.
QString placementText(const Placement& placement, Grid grid, Grid frame);

QImage tileImage(const QImage& shuffled, Grid grid, Tile tile, int turns);

QByteArray encodeJpeg(QImage image, int quality);

} // namespace beetledeck::jigsaw
