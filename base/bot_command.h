#pragma once

#include "base/endpoint.h"

#include <QStringList>

#include <chrono>

class QProcess;

namespace beetledeck {

/// A bot's command line, split as a shell would split it with double quotes, but never given to one.
class BotCommand {
public:
    /// The bot's standard input: empty, or whatever is written to the process.
    enum class Input { Empty, Typed };

    /// Throws BadInput if it is empty or a quote is left open.
    explicit BotCommand(const QString& text);

    /// The words as they were typed, with the placeholders not yet filled in.
    const QStringList& words() const { return m_words; }
    /// Fills in {host}, {port}, {login} and {archives}, and gives the password in BEETLEDECK_PASSWORD. The bot and all
    /// that it starts are killed if the calling thread ends without stopBot().
    void start(QProcess& process, const Endpoint& server, const QString& archives, Input input = Input::Empty) const;

private:
    QStringList m_words;
};

/// How long a bot may live after SIGTERM.
inline constexpr std::chrono::milliseconds botTimeToSave{3000};

/// Sends SIGTERM to the bot and all that it has started, kills what outlives botTimeToSave, and waits for the end.
void stopBot(QProcess& process);

} // namespace beetledeck
