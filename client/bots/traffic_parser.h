#pragma once

#include "storage/journal/bot_output.h"

#include <QByteArray>

#include <deque>
#include <functional>

namespace beetledeck {

/// Reads the traffic of one connection to an unknown game, whose replies are of unknown length. It works out which
/// lines answer which command, and when turns end. A data line that reads OK may be put under the wrong command, which
/// spoils the log but not the game.
class TrafficParser {
public:
    struct Handlers {
        std::function<void(const QString& line, const QString& answer)> answered;
        std::function<void()> waitBegan;
        std::function<void()> waitEnded;
    };

    explicit TrafficParser(Handlers handlers) : m_handlers(std::move(handlers)) {}

    void feedFromBot(const QByteArray& bytes);
    void feedFromServer(const QByteArray& bytes);
    /// Reports the only open command if its answer has begun and the bot is not waiting. With `all`, reports every open
    /// command.
    void flush(bool all);

private:
    struct OpenCommand {
        QString line;
        QString answer;
    };

    static QStringList takeLines(QByteArray& rest, const QByteArray& bytes);
    void readServerLine(const QString& line);
    void report();

    Handlers m_handlers;
    QByteArray m_fromBot;
    QByteArray m_fromServer;
    std::deque<OpenCommand> m_open;
    QString m_password;
    int m_botLines = 0;
    int m_greetingLines = 0;
    bool m_isWaiting = false;
};

} // namespace beetledeck
