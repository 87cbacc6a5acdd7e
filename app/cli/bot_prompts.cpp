#include "app/cli/bot_prompts.h"

#include "app/output.h"

namespace beetledeck::cli {

BotPrompts::BotPrompts()
    : m_reader([this](const std::optional<QString>& line) {
          printPrompt({});
          m_waiting.front().client->post(&Client::typeToBot, line);
      })
{
}

BotPrompts::~BotPrompts()
{
    printPrompt({});
}

void BotPrompts::follow(const QString& server, ThreadBound<Client>& client)
{
    connect(client.object(), &Client::botPrompted, this, [this, server, &client](const QString& prompt) {
        const bool isFirst = m_waiting.empty() || m_waiting.front().client == &client;
        std::erase_if(m_waiting, [&](const Prompt& each) { return each.client == &client; });
        if (!prompt.isEmpty())
            m_waiting.push_back({&client, server + "| " + prompt});
        if (isFirst)
            showFirst();
    });
}

void BotPrompts::showFirst()
{
    m_reader.setListening(!m_waiting.empty());
    printPrompt(m_waiting.empty() ? QString() : m_waiting.front().text);
}

} // namespace beetledeck::cli
