#pragma once

#include "base/bot_command.h"
#include "client/model/bot_output.h"
#include "net/clock.h"

#include <QDateTime>
#include <QProcess>
#include <QStringDecoder>

#include <array>

namespace beetledeck {

/// Keeps a bot's process going: again after a crash, with a growing pause, and again when its file has changed.
class BotRunner : public QObject {
    Q_OBJECT

public:
    struct Launch {
        BotCommand command;
        Endpoint server;
        QString archives;
    };

    explicit BotRunner(net::Clock& clock);
    /// Waits while the bot saves.
    ~BotRunner() override;

    /// Neither of these waits. A bot that runs gets SIGTERM, and its successor starts once it has gone.
    void start(Launch launch);
    void stop();
    /// It runs, or will again.
    bool isStarted() const { return m_launch.has_value(); }
    void setWatching(bool watching);
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// Reads now what the bot has printed so far.
    void drain();

signals:
    void said(beetledeck::BotLine::Source source, const QString& text);
    /// The same words each time that the same thing happens.
    void crashed(const QString& how);

private:
    void replaceProcess();
    void launchProcess();
    void read(QProcess::ProcessChannel channel, bool toTheEnd);
    void onEnded(const QString& crash);
    void lookAtFiles();
    QList<QDateTime> fileDates() const;

    std::optional<Launch> m_launch;
    net::Clock& m_clock;
    QProcess m_process;
    /// By channel. Each holds back the first bytes of a character until the rest is read.
    std::array<QStringDecoder, 2> m_decoders;
    bool m_terminating = false;
    net::Time m_started;
    net::Seconds m_pause{0};
    QList<QDateTime> m_datesAtStart;
    QList<QDateTime> m_datesLastSeen;
    std::unique_ptr<net::Alarm> m_restart;
    std::unique_ptr<net::Alarm> m_watch;
    std::unique_ptr<net::Alarm> m_kill;
};

} // namespace beetledeck
