#pragma once

#include "games/arena/outcome.h"

#include <functional>

// The lines of results that the arena prints, and reads back from files.
namespace beetledeck::cli {

/// Throws if the line cannot be written, because the results of further matches would be lost too.
void printOrThrow(const QString& text);

using OutcomeSink = std::function<void(const arena::Outcome&)>;

/// Reads a file of JSON lines. A last line that is cut short is left out, with a warning. Throws BadInput.
void readOutcomes(const QString& path, const OutcomeSink& take);

} // namespace beetledeck::cli
