#pragma once

#include "base/thread_bound.h"
#include "client/client.h"
#include "platform/terminal.h"

namespace beetledeck::cli {

/// Shows the prompts of launched bots in the terminal, one at a time, and hands each the line that is typed at it.
class BotPrompts : public QObject {
public:
    BotPrompts();
    ~BotPrompts() override;

    /// The client must be there for as long as events are processed.
    void follow(const QString& server, ThreadBound<Client>& client);

private:
    struct Prompt {
        ThreadBound<Client>* client;
        QString text;
    };

    void showFirst();

    std::deque<Prompt> m_waiting;
    LineReader m_reader;
};

} // namespace beetledeck::cli
