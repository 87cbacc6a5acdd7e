#pragma once

#include "engine/bots/launch.h"
#include "engine/bots/traces.h"

#include <QDateTime>
#include <QProcess>

namespace beetledeck {

/// Keeps a bot's process going: again after a crash, with a growing pause, and again when its file has changed.
class BotRunner : public QObject {
    Q_OBJECT

public:
    /// It gives the bot `server` and `archives`.
    BotRunner(BotCommand command, net::Endpoint server, QString archives, net::Clock& clock);
    ~BotRunner() override;

    void start();
    void setWatching(bool watching);
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// Reads now what the bot has printed so far.
    void drain();

signals:
    void said(beetledeck::BotLine::Source source, const QString& text);
    /// The same words each time that the same thing happens.
    void crashed(const QString& how);

private:
    void read(QProcess::ProcessChannel channel, bool toTheEnd);
    void onEnded(const QString& crash);
    void kill();
    void lookAtFiles();
    QList<QDateTime> fileDates() const;

    BotCommand m_command;
    net::Endpoint m_server;
    QString m_archives;
    net::Clock& m_clock;
    QProcess m_process;
    qint64 m_group = 0;
    net::Time m_started;
    net::Seconds m_pause{0};
    QList<QDateTime> m_datesAtStart;
    QList<QDateTime> m_datesLastSeen;
    std::unique_ptr<net::Alarm> m_restart;
    std::unique_ptr<net::Alarm> m_watch;
};

} // namespace beetledeck
