#include "client/bots/bot_runner.h"

#include "platform/process_tree.h"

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

BotRunner::BotRunner(net::Clock& clock)
    : m_clock(clock), m_restart(clock.makeAlarm([this] { replaceProcess(); })),
      m_watch(clock.makeAlarm([this] { lookAtFiles(); })), m_kill(clock.makeAlarm([this] { killTree(m_process); }))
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
    const QSignalBlocker quiet(m_process);
    stopBot(m_process);
}

void BotRunner::start(Launch launch)
{
    m_launch = std::move(launch);
    m_pause = {};
    replaceProcess();
}

void BotRunner::stop()
{
    m_watch->stop();
    if (std::exchange(m_launch, std::nullopt))
        replaceProcess();
}

void BotRunner::setWatching(bool watching)
{
    if (watching && m_launch)
        m_watch->start(betweenLooksAtFiles);
    else
        m_watch->stop();
}

void BotRunner::drain()
{
    if (m_process.state() == QProcess::Running)
        m_process.waitForReadyRead(0);
}

void BotRunner::replaceProcess()
{
    m_restart->stop();
    if (m_launch)
        m_datesAtStart = m_datesLastSeen = fileDates();
    if (isRunning()) {
        // onEnded() comes back here.
        if (!std::exchange(m_terminating, true))
            m_kill->start(botTimeToSave);
        terminateTree(m_process);
    } else if (m_launch) {
        launchProcess();
    } else {
        emit said(BotLine::Source::Console, tr("Stopped"));
    }
}

void BotRunner::launchProcess()
{
    m_started = m_clock.now();
    for (QStringDecoder& decoder : m_decoders)
        decoder = QStringDecoder(QStringDecoder::Utf8);
    emit said(BotLine::Source::Console, tr("Started"));
    m_launch->command.start(m_process, m_launch->server, m_launch->archives);
    // Until then it could not be stopped.
    m_process.waitForStarted();
}

void BotRunner::read(QProcess::ProcessChannel channel, bool toTheEnd)
{
    m_process.setReadChannel(channel);
    while (m_process.canReadLine() || m_process.bytesAvailable() > (toTheEnd ? 0 : longestBotLine)) {
        QString text = m_decoders[channel].decode(m_process.readLine(longestBotLine));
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
    if (std::exchange(m_terminating, false)) {
        m_kill->stop();
        replaceProcess();
        return;
    }
    if (crash.isEmpty()) {
        emit said(BotLine::Source::Console, tr("The bot has ended"));
        return;
    }
    m_pause = m_clock.now() - m_started > longestPause ? firstPause : std::clamp(2 * m_pause, firstPause, longestPause);
    m_restart->start(m_pause);
    emit said(BotLine::Source::Console, tr("%1. Again in %2 s").arg(crash, QLocale().toString(m_pause.count())));
    emit crashed(crash);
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
        replaceProcess();
    }
}

QList<QDateTime> BotRunner::fileDates() const
{
    // Any other file on the command line may be one that the bot itself writes.
    const QStringList scripts = {"*.py", "*.js", "*.ts", "*.rb", "*.pl", "*.lua", "*.php", "*.sh", "*.jar", "*.dll"};
    QList<QDateTime> dates;
    for (const QString& word : m_launch->command.words()) {
        const QFileInfo file(word.startsWith("~/") ? QDir::home().filePath(word.mid(2)) : word);
        if (file.isFile() && (file.isExecutable() || QDir::match(scripts, file.fileName())))
            dates << file.lastModified();
    }
    return dates;
}

} // namespace beetledeck
