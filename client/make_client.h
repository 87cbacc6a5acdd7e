#pragma once

#include "client/game_client.h"
#include "client/passthrough_client.h"

namespace beetledeck {

/// Throws BadInput if another process has the journal.
inline std::unique_ptr<Client> makeClient(const ClientConfig& config, net::Clock& clock)
{
    if (config.kind.task->hasRules())
        return std::make_unique<GameClient>(config, clock);
    return std::make_unique<PassthroughClient>(config, clock);
}

} // namespace beetledeck
