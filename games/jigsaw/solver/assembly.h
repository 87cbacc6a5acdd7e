#pragma once

#include "games/jigsaw/solver/layout.h"

namespace beetledeck::jigsaw {

/// The best full layout that it finds, from the seams alone; it may lie any way up.
Layout assemble(const Seams& seams, std::uint64_t seed, Stage stage);

} // namespace beetledeck::jigsaw
