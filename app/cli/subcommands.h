#pragma once

#include "app/arguments.h"

// Each takes the words from its own name on, and throws BadInput for wrong usage or bad input.
namespace beetledeck::cli {

ExitStatus holdArena(const QStringList& words);
ExitStatus check(const QStringList& words);
ExitStatus play(const QStringList& words);
ExitStatus robots(const QStringList& words);
ExitStatus checkers(const QStringList& words);
ExitStatus relay(const QStringList& words);
ExitStatus exportCommand(const QStringList& words);
ExitStatus serve(const QStringList& words);
ExitStatus solve(const QStringList& words);
ExitStatus scramble(const QStringList& words);

} // namespace beetledeck::cli
