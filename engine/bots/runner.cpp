#include "engine/bots/runner.h"

#include <QDir>
#include <QLocale>

namespace beetledeck {
namespace {

constexpr net::Seconds firstPause{0.5};
/// A bot that has run for as long starts again from the first pause.
constexpr net::Seconds longestPause{30};
constexpr net::Seconds betweenLooksAtFiles{0.3};
constexpr qint64 longestBotLine = 1000;

} // namespace

BotRunner::BotRunner(BotCommand command, net::Endpoint server, QString archives, net::Clock& clock)
    : m_command(std::move(command)), m_server(std::move(server)), m_archives(std::move(archives)), m_clock(clock),
      m_restart(clock.makeAlarm([this] { start(); })), m_watch(clock.makeAlarm([this] { lookAtFiles(); }))
{
    connect(&m_process, &QProcess::channelReadyRead, this,
            [this](int channel) { read(static_cast<QProcess::ProcessChannel>(channel), false); });
    connect(&m_process, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
        onEnded(how == QProcess::CrashExit ? tr("The bot was killed by signal %1").arg(status)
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
    kill();
}

void BotRunner::start()
{
    kill();
    m_restart->stop();
    m_started = m_clock.now();
    m_datesAtStart = m_datesLastSeen = fileDates();
    emit said(BotLine::Source::Console, tr("Started"));
    m_command.start(m_process, m_server, m_archives);
    m_group = m_process.processId();
}

void BotRunner::setWatching(bool watching)
{
    if (watching)
        m_watch->start(betweenLooksAtFiles);
    else
        m_watch->stop();
}

void BotRunner::drain()
{
    if (m_process.state() == QProcess::Running)
        m_process.waitForReadyRead(0);
}

void BotRunner::read(QProcess::ProcessChannel channel, bool toTheEnd)
{
    m_process.setReadChannel(channel);
    while (m_process.canReadLine() || m_process.bytesAvailable() > (toTheEnd ? 0 : longestBotLine)) {
        QString text = QString::fromUtf8(m_process.readLine(longestBotLine));
        while (text.endsWith('\n') || text.endsWith('\r'))
            text.chop(1);
        emit said(channel == QProcess::StandardError ? BotLine::Source::Errors : BotLine::Source::Output, text);
    }
    m_process.setReadChannel(QProcess::StandardOutput);
}

void BotRunner::onEnded(const QString& crash)
{
    for (const auto channel : {QProcess::StandardOutput, QProcess::StandardError}) {
        if (m_process.isOpen())
            read(channel, true);
    }
    kill();
    if (crash.isEmpty()) {
        emit said(BotLine::Source::Console, tr("The bot has ended"));
        return;
    }
    m_pause = m_clock.now() - m_started > longestPause ? firstPause : std::clamp(2 * m_pause, firstPause, longestPause);
    m_restart->start(m_pause);
    emit said(BotLine::Source::Console, tr("%1. Again in %2 s").arg(crash, QLocale().toString(m_pause.count())));
    emit crashed(crash);
}

void BotRunner::kill()
{
    const QSignalBlocker quiet(m_process);
    stopBot(m_process, std::exchange(m_group, 0));
}

void BotRunner::lookAtFiles()
{
    m_watch->start(betweenLooksAtFiles);
    const QList<QDateTime> dates = fileDates();
    // Not while a compiler or an editor is still writing.
    if (std::exchange(m_datesLastSeen, dates) == dates && dates != m_datesAtStart &&
        dates.size() >= m_datesAtStart.size()) {
        emit said(BotLine::Source::Console, tr("Its file has changed"));
        m_pause = {};
        start();
    }
}

QList<QDateTime> BotRunner::fileDates() const
{
    // Any other file on the command line may be one that the bot itself writes.
    const QStringList scripts = {"*.py", "*.js", "*.ts", "*.rb", "*.pl", "*.lua", "*.php", "*.sh", "*.jar", "*.dll"};
    QList<QDateTime> dates;
    for (const QString& word : m_command.words()) {
        const QFileInfo file(word.startsWith("~/") ? QDir::home().filePath(word.mid(2)) : word);
        if (file.isFile() && (file.isExecutable() || QDir::match(scripts, file.fileName())))
            dates << file.lastModified();
    }
    return dates;
}

} // namespace beetledeck
