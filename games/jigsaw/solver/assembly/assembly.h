#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// The best full layout that it finds from the seams alone, after so many sweeps of mending. It may lie any way up.
Layout assemble(const Seams& seams, std::uint64_t seed, int sweeps, Stage stage);

} // namespace beetledeck::jigsaw
