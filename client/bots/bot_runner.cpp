#include "client/bots/bot_runner.h"

#include "base/bot_lines.h"
#include "base/paths.h"
#include "platform/process_tree.h"

#include <QDir>
#include <QLocale>

namespace beetledeck {
namespace {

constexpr net::Seconds firstRestartDelay{0.5};
/// If a bot runs for longer than this before it crashes, the delay goes back to firstRestartDelay.
constexpr net::Seconds longestRestartDelay{30};
/// A changed file must stay unchanged for this long before the bot is restarted.
constexpr net::Seconds fileSettleTime{0.3};
/// A program may print a line in pieces, so an unfinished one is a prompt only after this long.
constexpr net::Seconds promptSettleTime{0.1};
constexpr net::Seconds longestDebuggerStep{2};

/// Only executables and scripts count. Any other file on the command line may be one that the bot itself writes.
bool isProgramFile(const QFileInfo& file)
{
    const QStringList scripts = {"*.py", "*.js", "*.ts", "*.rb", "*.pl", "*.lua", "*.php", "*.sh", "*.jar", "*.dll"};
    return file.isFile() && (file.isExecutable() || QDir::match(scripts, file.fileName()));
}

/// A bot may also leave a line unfinished while it plays on, so only a prompt's usual endings count.
bool isPrompt(const QByteArray& text)
{
    return text.endsWith(") ") || text.endsWith("> ") || text.endsWith(": ") || text.endsWith("? ");
}

} // namespace

BotRunner::BotRunner(net::Clock& clock)
    : m_clock(clock), m_restart(clock.makeAlarm([this] { replaceProcess(); })),
      m_fileCheck(clock.makeAlarm([this] { checkFiles(); })), m_kill(clock.makeAlarm([this] { killTree(m_process); })),
      m_promptCheck(clock.makeAlarm([this] { setPrompt(unfinishedPrompt()); }))
{
    connect(&m_process, &QProcess::channelReadyRead, this, [this](int channel) {
        read(static_cast<QProcess::ProcessChannel>(channel), false);
        if (unfinishedPrompt() != m_prompt) {
            setPrompt({});
            m_promptCheck->start(promptSettleTime);
        }
    });
    connect(&m_process, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
        onEnded(how == QProcess::CrashExit ? tr("The bot was killed by %1").arg(causeOfCrash(status))
                : status != 0              ? tr("The bot crashed with status %1").arg(status)
                                           : QString());
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            onEnded(tr("The bot %1 cannot be started: %2").arg(m_process.program(), m_process.errorString()));
    });
}

BotRunner::~BotRunner()
{
    const QSignalBlocker quiet(m_process);
    stopBot(m_process);
}

void BotRunner::start(Launch launch)
{
    m_password = launch.server.password.toUtf8();
    m_launch = std::move(launch);
    m_restartDelay = {};
    replaceProcess();
}

void BotRunner::stop()
{
    setWatching(false);
    if (std::exchange(m_launch, std::nullopt))
        replaceProcess();
}

void BotRunner::setWatching(bool watching)
{
    if (!watching || !m_launch) {
        m_watcher.reset();
        m_fileCheck->stop();
        m_datesBeforeCheck.reset();
        return;
    }
    if (!m_watcher) {
        m_watcher.emplace();
        connect(&*m_watcher, &QFileSystemWatcher::fileChanged, this, &BotRunner::scheduleFileCheck);
        connect(&*m_watcher, &QFileSystemWatcher::directoryChanged, this, &BotRunner::scheduleFileCheck);
    }
    scheduleFileCheck();
}

void BotRunner::drain()
{
    if (m_process.state() == QProcess::Running)
        m_process.waitForReadyRead(0);
}

void BotRunner::type(const std::optional<QString>& line)
{
    if (!m_takesInput)
        return;
    QString asked;
    for (const auto channel : {QProcess::StandardError, QProcess::StandardOutput}) {
        m_process.setReadChannel(channel);
        if (isPrompt(m_process.peek(m_process.bytesAvailable())))
            asked += m_decoders[channel].decode(m_process.readAll());
    }
    emit lineLogged(BotLine::Source::Input, asked + line.value_or(QString()));
    m_takesInput = line.has_value();
    m_lastInput = m_clock.now();
    if (line)
        m_process.write(line->toUtf8() + '\n');
    else
        m_process.closeWriteChannel();
    setPrompt({});
}

void BotRunner::replaceProcess()
{
    m_restart->stop();
    if (m_launch)
        m_datesAtStart = fileDates();
    if (isRunning()) {
        // onEnded() calls this function again once the process has exited.
        if (!std::exchange(m_terminating, true))
            m_kill->start(botTimeToSave);
        terminateTree(m_process);
    } else if (m_launch) {
        launchProcess();
    } else {
        emit lineLogged(BotLine::Source::Console, tr("Stopped"));
    }
}

void BotRunner::launchProcess()
{
    m_started = m_clock.now();
    for (QStringDecoder& decoder : m_decoders)
        decoder = QStringDecoder(QStringDecoder::Utf8);
    emit lineLogged(BotLine::Source::Console, tr("Started"));
    m_launch->command.start(m_process, m_launch->server, m_launch->archives, BotCommand::Input::Typed);
    // A process cannot be stopped until it has started.
    m_takesInput = m_process.waitForStarted();
}

void BotRunner::read(QProcess::ProcessChannel channel, bool toTheEnd)
{
    m_process.setReadChannel(channel);
    const QStringList lines = readBotLines(m_process, m_decoders[channel], m_password, toTheEnd);
    m_process.setReadChannel(QProcess::StandardOutput);
    for (const QString& text : lines)
        emit lineLogged(channel == QProcess::StandardError ? BotLine::Source::Errors : BotLine::Source::Output, text);
}

QString BotRunner::unfinishedPrompt()
{
    if (!m_takesInput)
        return {};
    m_process.setReadChannel(QProcess::StandardError);
    const QByteArray errors = m_process.peek(m_process.bytesAvailable());
    m_process.setReadChannel(QProcess::StandardOutput);
    const QByteArray output = m_process.peek(m_process.bytesAvailable());
    return QString::fromUtf8(isPrompt(output) ? output : isPrompt(errors) ? errors : QByteArray());
}

void BotRunner::setPrompt(const QString& prompt)
{
    if (std::exchange(m_prompt, prompt) != prompt)
        emit promptChanged();
}

bool BotRunner::isBeingDebugged() const
{
    return !m_prompt.isEmpty() || (m_takesInput && m_lastInput && m_clock.now() - *m_lastInput < longestDebuggerStep);
}

void BotRunner::onEnded(const QString& crash)
{
    m_takesInput = false;
    setPrompt({});
    for (const auto channel : {QProcess::StandardOutput, QProcess::StandardError}) {
        if (m_process.isOpen())
            read(channel, true);
    }
    if (std::exchange(m_terminating, false)) {
        m_kill->stop();
        replaceProcess();
        return;
    }
    if (crash.isEmpty()) {
        emit lineLogged(BotLine::Source::Console, tr("The bot has ended"));
        return;
    }
    m_restartDelay = m_clock.now() - m_started > longestRestartDelay
                         ? firstRestartDelay
                         : std::clamp(2 * m_restartDelay, firstRestartDelay, longestRestartDelay);
    m_restart->start(m_restartDelay);
    emit lineLogged(BotLine::Source::Crash,
                    tr("%1. Again in %2 s").arg(crash, QLocale().toString(m_restartDelay.count())));
    emit crashed(crash);
}

void BotRunner::scheduleFileCheck()
{
    // A pending check is not put off, or a bot that keeps writing files in a watched folder would never be restarted.
    if (m_datesBeforeCheck)
        return;
    m_datesBeforeCheck = fileDates();
    m_fileCheck->start(fileSettleTime);
}

void BotRunner::checkFiles()
{
    renewWatches();
    const QList<QDateTime> dates = fileDates();
    // If a file has changed again or is missing, a compiler or an editor is still writing it.
    const bool isBeingWritten =
        std::exchange(m_datesBeforeCheck, std::nullopt) != dates || dates.size() < m_datesAtStart.size();
    if (isBeingWritten || (dates != m_datesAtStart && isBeingDebugged())) {
        scheduleFileCheck();
    } else if (dates != m_datesAtStart) {
        emit lineLogged(BotLine::Source::Console, tr("Its file has changed"));
        m_restartDelay = {};
        replaceProcess();
    }
}

// A watch follows the file, not its name, so it is lost when an editor renames a new file over the old one. The folders
// above each file are watched too, to notice a file that is created later or a folder that is replaced.
void BotRunner::renewWatches()
{
    if (const QStringList watched = m_watcher->files() + m_watcher->directories(); !watched.isEmpty())
        m_watcher->removePaths(watched);
    QSet<QString> paths;
    for (const QString& word : m_launch->command.words()) {
        const QFileInfo file(withHomeExpanded(word));
        if (isProgramFile(file))
            paths << file.absoluteFilePath();
        for (QString folder = file.absolutePath(); !paths.contains(folder); folder = QFileInfo(folder).path())
            paths << folder;
    }
    for (const QString& path : paths) {
        if (QFileInfo(path).isReadable())
            m_watcher->addPath(path);
    }
}

QList<QDateTime> BotRunner::fileDates() const
{
    QList<QDateTime> dates;
    for (const QString& word : m_launch->command.words()) {
        if (const QFileInfo file(withHomeExpanded(word)); isProgramFile(file))
            dates << file.lastModified();
    }
    return dates;
}

} // namespace beetledeck
