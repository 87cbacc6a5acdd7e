#pragma once

#include "client/model/bot_output.h"

#include <QByteArray>

#include <deque>
#include <functional>

namespace beetledeck {

/// Follows one connection of a game whose replies are of unknown length: which lines answer which, and when turns end.
/// A data line that reads OK may be put under the wrong command; that spoils the log, never the game.
class TrafficParser {
public:
    struct Handlers {
        std::function<void(const QString& line, const QString& answer)> answered;
        std::function<void()> parked;
        std::function<void()> released;
    };

    explicit TrafficParser(Handlers handlers) : m_handlers(std::move(handlers)) {}

    void hearBot(const QByteArray& bytes);
    void hearServer(const QByteArray& bytes);
    /// Reports the commands that have had the start of an answer, or with `all` every one.
    void flush(bool all);

private:
    struct Open {
        QString line;
        QString answer;
    };

    static QStringList takeLines(QByteArray& rest, const QByteArray& bytes);
    void hearServerLine(const QString& line);
    void report();

    Handlers m_handlers;
    QByteArray m_fromBot;
    QByteArray m_fromServer;
    std::deque<Open> m_open;
    QString m_password;
    int m_botLines = 0;
    int m_greetingLines = 0;
    bool m_parked = false;
};

} // namespace beetledeck
