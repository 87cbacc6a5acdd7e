#include "client/client.h"

#include "client/bots/bot_gateway.h"

namespace beetledeck {

Client::Client(ClientConfig config, net::Clock& clock)
    : m_config(std::move(config)), m_clock(clock), m_alerts(m_config, clock, std::bind_front(&Client::alerted, this))
{
}

void Client::forwardSignalsOf(const BotGateway& bots)
{
    connect(&bots, &BotGateway::answeredLocally, this, &Client::answeredLocally);
    connect(&bots, &BotGateway::said, this, &Client::botSaid);
    connect(&bots, &BotGateway::plotted, this, &Client::plotted);
    connect(&bots, &BotGateway::changed, this, &Client::changed);
}

} // namespace beetledeck
