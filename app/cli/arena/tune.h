#pragma once

#include "app/arguments.h"

namespace beetledeck::cli {

/// Runs `arena --tune`. Throws BadInput.
ExitStatus runTuning(const Arguments& arguments);

} // namespace beetledeck::cli
