#pragma once

#include "base/thread_bound.h"
#include "client/client.h"

#include <QTimer>

#include <future>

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
    void takeLine();

    std::deque<Prompt> m_waiting;
    /// A read cannot be cancelled. If its prompt has gone, its line is kept for the next one.
    std::future<std::optional<QString>> m_line;
    QTimer m_poll;
};

} // namespace beetledeck::cli
