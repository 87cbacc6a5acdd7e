#include "client/client.h"

#include "client/game_client.h"
#include "client/passthrough_client.h"

namespace beetledeck {

Client::Client(ClientConfig config, net::Clock& clock)
    : m_config(std::move(config)), m_clock(clock), m_alerts(m_config, clock, std::bind_front(&Client::alerted, this))
{
}

void Client::forwardSignalsOf(const BotGateway& bots)
{
    connect(&bots, &BotGateway::answeredLocally, this, &Client::answeredLocally);
    connect(&bots, &BotGateway::said, this, &Client::botSaid);
    connect(&bots, &BotGateway::prompted, this, &Client::botPrompted);
    // In practice the turn may wait for a bot that has stopped, whose last words must be in the journal by then.
    connect(&bots, &BotGateway::prompted, this, &Client::flushJournal);
    connect(&bots, &BotGateway::crashed, this, &Client::flushJournal);
    connect(&bots, &BotGateway::plotted, this, &Client::plotted);
    connect(&bots, &BotGateway::changed, this, &Client::changed);
    connect(&bots, &BotGateway::said, this, &Client::changed);
}

std::unique_ptr<Client> makeClient(const ClientConfig& config, net::Clock& clock)
{
    if (config.kind.task->hasRules())
        return std::make_unique<GameClient>(config, clock);
    return std::make_unique<PassthroughClient>(config, clock);
}

} // namespace beetledeck
