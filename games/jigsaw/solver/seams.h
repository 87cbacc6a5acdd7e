#pragma once

#include "games/common/progress.h"
#include "games/jigsaw/geometry.h"

#include <cstdint>
#include <memory>
#include <span>

namespace beetledeck::jigsaw {

/// How well the sides of a puzzle's tiles fit each other. Immutable, so any thread may ask.
class Seams {
public:
    /// Measures the shuffled image in `file` (JPEG or PNG). Throws BadInput or Cancelled.
    static std::shared_ptr<const Seams> measure(std::span<const std::uint8_t> file, Grid grid, Progress& progress);

    Grid grid() const;
    /// The log-probability, at most 0, that two sides are neighbours. Defined for every pair; about a microsecond.
    float fit(Side first, Side second) const;
};

} // namespace beetledeck::jigsaw
