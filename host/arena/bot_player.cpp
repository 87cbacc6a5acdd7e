#include "host/arena/bot_player.h"

#include "base/bot_command.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace beetledeck::arena {
namespace {

/// How often we check whether a silent bot has died, and read its standard error.
constexpr std::chrono::milliseconds botCheckInterval{5};
/// Once one connection waits, the others that waited in the last turn have this long to join it.
constexpr std::chrono::milliseconds graceForOtherConnections{100};
constexpr qsizetype errorBytesKept = 4096;
constexpr qsizetype errorLinesShown = 10;

net::ServerProtocol::Backend backendForBot(const TeamRunner::Context& context, const BotPlayer::Observer& observer)
{
    net::ServerProtocol::Backend backend = context.match.backend(context.team);
    backend.secondsLeftInTurn = [seconds = context.kind.preset.turnSeconds] { return seconds; };
    backend.answered = [&match = context.match, observer](const net::ServerProtocol::Call& call) {
        // An exchange can hold only WAIT or a command of the game.
        if (observer && call.command && !call.command->is(net::turnsLeftVerb))
            observer({match.turn(), Origin::Bot, *call.command, call.reply});
    };
    return backend;
}

} // namespace

BotPlayer::BotPlayer(const TeamRunner::Context& context, net::Seconds turnLimit, const Observer& observer)
    : m_context(context), m_turnLimit(turnLimit),
      m_port(QString("team-%1").arg(context.team + 1), backendForBot(context, observer))
{
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setReadChannel(QProcess::StandardError);
    BotCommand(context.botCommand).start(m_process, m_port.endpoint(), context.archives);
    // QProcess fails at once if it gets no pipes or cannot fork, which is our failure. That the program cannot be run,
    // which is the bot's failure, shows only later.
    if (m_process.state() == QProcess::NotRunning)
        throw std::runtime_error(
            QObject::tr("Cannot make a process for a bot: %1").arg(m_process.errorString()).toStdString());
    if (!m_process.waitForStarted(-1))
        fail(Fault::Kind::Absent, QObject::tr("could not be started: %1").arg(m_process.errorString()));
}

BotPlayer::~BotPlayer()
{
    stopBot(m_process);
}

void BotPlayer::move()
{
    if (!m_fault) {
        m_port.beginTurn();
        readErrors();
    }
    const QDeadlineTimer deadline(std::chrono::duration_cast<std::chrono::milliseconds>(m_turnLimit));
    while (!m_fault && !m_port.hasWaited()) {
        if (m_context.progress.cancelled())
            throw Cancelled();
        if (!m_port.serve(botCheckInterval))
            readErrors();
        if (m_port.hasWaited())
            break;
        // A bot that has ended fails only after all that it sent has been answered, so that its score does not depend
        // on when we notice.
        if (m_process.state() == QProcess::NotRunning && !m_port.isConnected()) {
            fail(m_port.hasLoggedIn() ? Fault::Kind::Crashed : Fault::Kind::Absent,
                 m_process.exitStatus() == QProcess::CrashExit
                     ? QObject::tr("was killed by a signal")
                     : QObject::tr("ended with status %1").arg(m_process.exitCode()));
        } else if (deadline.hasExpired() && m_port.hasLoggedIn()) {
            fail(Fault::Kind::Hung, QObject::tr("sent no WAIT within %1 s").arg(m_turnLimit.count()));
        } else if (deadline.hasExpired()) {
            fail(Fault::Kind::Absent, QObject::tr("did not log in within %1 s").arg(m_turnLimit.count()));
        }
    }
    if (m_fault) {
        ++m_fault->turnsLost;
        return;
    }
    for (const QDeadlineTimer grace(graceForOtherConnections); m_port.expectsWait() && !grace.hasExpired();)
        m_port.serve(botCheckInterval);
}

void BotPlayer::readErrors()
{
    // With no event loop, this is also how the process's end is noticed.
    m_process.waitForReadyRead(0);
    m_lastErrors = (m_lastErrors + m_process.readAllStandardError()).right(errorBytesKept);
    // Cutting may have left the last bytes of a UTF-8 character at the front.
    while (!m_lastErrors.isEmpty() && (m_lastErrors.front() & 0xc0) == 0x80)
        m_lastErrors.remove(0, 1);
}

void BotPlayer::fail(Fault::Kind kind, const QString& cause)
{
    stopBot(m_process);
    if (m_process.isOpen())
        readErrors();
    // Control characters are removed, so that the bot's text cannot send commands to the terminal.
    const QStringList lines =
        QString::fromUtf8(m_lastErrors).remove(QRegularExpression(R"([^\P{Cc}\n\t])")).split('\n', Qt::SkipEmptyParts);
    QString description = cause;
    for (const QString& line : lines.last(std::min(lines.size(), errorLinesShown)))
        description += "\n  | " + line;
    m_fault = {kind, 0, description};
}

} // namespace beetledeck::arena
