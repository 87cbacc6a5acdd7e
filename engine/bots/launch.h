#pragma once

#include "net/client/session.h"

class QProcess;

namespace beetledeck {

/// A bot's command line, split as a shell would split it with double quotes, but never given to one.
class BotCommand {
public:
    /// Throws BadInput if it is empty or a quote is left open.
    explicit BotCommand(const QString& text);

    /// As typed, with the placeholders in them.
    const QStringList& words() const { return m_words; }
    /// Fills in {host}, {port}, {login} and {archives}, and gives the password in BEETLEDECK_PASSWORD. The bot leads a
    /// process group of its own, and is killed if the calling thread ends without stopBot().
    void start(QProcess& process, const net::Endpoint& server, const QString& archives) const;

private:
    QStringList m_words;
};

/// Kills the bot with all that it has started, and waits for it. `group` is the id that the process had.
void stopBot(QProcess& process, qint64 group);

} // namespace beetledeck
