#include "app/cli/bot_prompts.h"

#include "app/output.h"
#include "platform/terminal.h"

#include <thread>

namespace beetledeck::cli {

BotPrompts::BotPrompts()
{
    m_poll.setInterval(std::chrono::milliseconds(20));
    m_poll.callOnTimeout(this, &BotPrompts::takeLine);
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
    printPrompt(m_waiting.empty() ? QString() : m_waiting.front().text);
    if (m_waiting.empty()) {
        m_poll.stop();
        return;
    }
    if (!m_line.valid()) {
        std::packaged_task read(readInputLine);
        m_line = read.get_future();
        // It is detached, because it may wait for input until the process ends.
        std::thread(std::move(read)).detach();
    }
    m_poll.start();
}

void BotPrompts::takeLine()
{
    if (m_line.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    m_poll.stop();
    printPrompt({});
    m_waiting.front().client->post(&Client::typeToBot, m_line.get());
}

} // namespace beetledeck::cli
