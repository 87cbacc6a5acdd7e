#pragma once

#include "games/jigsaw/solver/solver.h"

#include <QImage>

namespace beetledeck::jigsaw::samples {

/// Coloured waves of many lengths: every tile has detail, and none is like another.
QImage paintWaves(int width, int height, std::uint64_t seed);

/// Quality 0 is PNG.
std::vector<std::uint8_t> encode(const QImage& image, int quality);

struct KnownPuzzle {
    KnownPuzzle(const QImage& picture, int tileSize, int quality, std::uint64_t seed);
    KnownPuzzle(Grid size, int tileSize, int quality, std::uint64_t seed);

    std::shared_ptr<const Seams> measure() const;
    /// Each pair of sides that truly touch, once.
    std::vector<std::pair<Side, Side>> trueSeams() const;
    double neighbourAccuracy(const Solution& solution) const;
    int rightPlacements(const Solution& solution) const;

    Grid grid;
    std::vector<Placement> truth; ///< by tile
    std::vector<std::uint8_t> file;
};

} // namespace beetledeck::jigsaw::samples
