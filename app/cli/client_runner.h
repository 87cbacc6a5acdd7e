#pragma once

#include "app/arguments.h"
#include "client/model/config.h"

namespace beetledeck::cli {

/// Runs each client on its own thread until all have finished or a stop signal arrives, then prints their scores.
/// Throws BadInput if one cannot start.
ExitStatus runClients(const std::vector<ClientConfig>& configs);

} // namespace beetledeck::cli
