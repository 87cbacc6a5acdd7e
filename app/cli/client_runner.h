#pragma once

#include "app/arguments.h"
#include "client/model/config.h"

namespace beetledeck::cli {

/// Plays the clients, each on a thread, until they have finished or a signal comes; then prints their scores.
/// Throws BadInput if one cannot start.
ExitStatus runClients(const std::vector<ClientConfig>& configs);

} // namespace beetledeck::cli
