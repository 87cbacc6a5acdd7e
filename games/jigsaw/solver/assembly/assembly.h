#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// Builds a full layout from the seams alone, with `sweeps` sweeps of local search. Its orientation is arbitrary.
Layout assemble(const Seams& seams, std::uint64_t seed, int sweeps, Stage stage);

} // namespace beetledeck::jigsaw
