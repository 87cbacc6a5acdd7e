#pragma once

#include "base/bot_command.h"
#include "net/clock.h"
#include "storage/journal/entry.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QProcess>
#include <QStringDecoder>

#include <array>

namespace beetledeck {

/// Runs a bot's process. It restarts the bot after a crash, with a growing delay, and when the bot's file changes,
/// unless it is being debugged.
class BotRunner : public QObject {
    Q_OBJECT

public:
    struct Launch {
        BotCommand command;
        Endpoint server;
        QString archives;
    };

    explicit BotRunner(net::Clock& clock);
    /// Sends SIGTERM, and gives the bot up to botTimeToSave to exit.
    ~BotRunner() override;

    /// Neither of these waits for a running bot. It gets SIGTERM, and the new process starts once it has exited.
    void start(Launch launch);
    void stop();
    /// True between start() and stop(), even while no process is running.
    bool isStarted() const { return m_launch.has_value(); }
    /// Whether a change of the bot's file restarts it. Call it after each start().
    void setWatching(bool watching);
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// Reads now what the bot has printed so far.
    void drain();
    /// What the bot asks as it waits for input, as a debugger does: an unfinished line that ends in a space, and has
    /// stood for a moment. Empty if there is none.
    const QString& prompt() const { return m_prompt; }
    /// Writes a line to the bot's standard input. Without a line, it closes that input until the next start.
    void type(const std::optional<QString>& line);

signals:
    void lineLogged(beetledeck::BotLine::Source source, const QString& text);
    /// The same cause always gives the same text, so that repeated crashes can be counted.
    void crashed(const QString& how);
    void promptChanged();

private:
    void replaceProcess();
    void launchProcess();
    void read(QProcess::ProcessChannel channel, bool toTheEnd);
    QString unfinishedPrompt();
    void setPrompt(const QString& prompt);
    /// True at a prompt, and for a moment after typing, in which the next one may come.
    bool isBeingDebugged() const;
    void onEnded(const QString& crash);
    void scheduleFileCheck();
    void checkFiles();
    void renewWatches();
    QList<QDateTime> fileDates() const;

    QByteArray m_password;
    std::optional<Launch> m_launch;
    net::Clock& m_clock;
    QProcess m_process;
    /// One for each output channel. Each holds back the first bytes of a character until the rest is read.
    std::array<QStringDecoder, 2> m_decoders;
    bool m_terminating = false;
    bool m_takesInput = false;
    QString m_prompt;
    std::optional<net::Time> m_lastInput;
    net::Time m_started;
    net::Seconds m_restartDelay{0};
    QList<QDateTime> m_datesAtStart;
    /// The files' dates when the pending check was scheduled. Empty if no check is pending.
    std::optional<QList<QDateTime>> m_datesBeforeCheck;
    /// It exists only while it is needed, because the system limits the number of watchers.
    std::optional<QFileSystemWatcher> m_watcher;
    std::unique_ptr<net::Alarm> m_restart;
    std::unique_ptr<net::Alarm> m_fileCheck;
    std::unique_ptr<net::Alarm> m_kill;
    std::unique_ptr<net::Alarm> m_promptCheck;
};

} // namespace beetledeck
