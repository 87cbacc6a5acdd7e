#pragma once

#include "app/arguments.h"

namespace beetledeck::cli {

struct Subcommand {
    Arguments arguments;
    /// Called with `arguments` once they are parsed. Throws BadInput for wrong usage or bad input.
    ExitStatus (*run)(const Arguments&);
};

Subcommand arenaCommand();
Subcommand checkCommand();
Subcommand checkersCommand();
Subcommand exportCommand();
Subcommand playCommand();
Subcommand relayCommand();
Subcommand robotsCommand();
Subcommand scrambleCommand();
Subcommand serveCommand();
Subcommand solveCommand();

} // namespace beetledeck::cli
