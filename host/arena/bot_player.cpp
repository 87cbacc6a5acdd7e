#include "host/arena/bot_player.h"

#include "base/bot_command.h"
#include "base/bot_lines.h"
#include "platform/process_tree.h"
#include "storage/journal/bot_output.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace beetledeck::arena {
namespace {

/// How often we check whether a silent bot has died, and read its output.
constexpr std::chrono::milliseconds botCheckInterval{5};
/// Once one connection waits, the others that waited in the last turn have this long to join it.
constexpr std::chrono::milliseconds graceForOtherConnections{100};
constexpr qsizetype errorLinesShown = 10;

net::ServerProtocol::Backend backendForBot(const TeamRunner::Context& context, const BotPlayer::Observer& observer)
{
    net::ServerProtocol::Backend backend = context.match.backend(context.team);
    backend.secondsLeftInTurn = [seconds = context.kind.preset.turnSeconds] { return seconds; };
    backend.answered = [&match = context.match, exchanged = observer.exchanged](const net::ServerProtocol::Call& call) {
        // An exchange can hold only WAIT or a command of the game.
        if (exchanged && call.command && !call.command->is(net::turnsLeftVerb))
            exchanged({match.turn(), Origin::Bot, *call.command, call.reply});
    };
    return backend;
}

} // namespace

BotPlayer::BotPlayer(const TeamRunner::Context& context, net::Seconds turnLimit, const Observer& observer)
    : m_context(context), m_turnLimit(turnLimit), m_printed(observer.printed),
      m_port(QString("team-%1").arg(context.team + 1), backendForBot(context, observer))
{
    if (m_printed)
        m_output.emplace(m_process);
    else
        m_process.setStandardOutputFile(QProcess::nullDevice());
    BotCommand(context.botCommand).start(m_process, m_port.endpoint(), context.archives);
    if (lackedResourcesToStart(m_process))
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
    if (!m_fault)
        m_port.beginTurn();
    const QDeadlineTimer deadline(std::chrono::duration_cast<std::chrono::milliseconds>(m_turnLimit));
    while (!m_fault && !m_port.hasWaited()) {
        if (m_context.progress.cancelled())
            throw Cancelled();
        if (!m_port.serve(botCheckInterval))
            readOutput();
        if (m_port.hasWaited())
            break;
        // A bot that has ended fails only after all that it sent has been answered, so that its score does not depend
        // on when we notice.
        if (m_process.state() == QProcess::NotRunning && !m_port.isConnected()) {
            fail(m_port.hasLoggedIn() ? Fault::Kind::Crashed : Fault::Kind::Absent,
                 m_process.exitStatus() == QProcess::CrashExit
                     ? QObject::tr("was killed by %1").arg(causeOfCrash(m_process.exitCode()))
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
    readOutput();
}

void BotPlayer::readOutput(bool toTheEnd)
{
    // With no event loop, this is also how the process's end is noticed. It fills the buffers of both channels.
    // It goes on until the read channel has data or both pipes are empty. Without a journal, only errors arrive.
    m_process.setReadChannel(m_output ? QProcess::StandardOutput : QProcess::StandardError);
    m_process.waitForReadyRead(0);
    if (m_output)
        readLines(m_output->unread(), m_outputDecoder, BotLine::Source::Output, toTheEnd);
    m_process.setReadChannel(QProcess::StandardError);
    readLines(m_process, m_errorDecoder, BotLine::Source::Errors, toTheEnd);
}

void BotPlayer::readLines(QIODevice& channel, QStringDecoder& decoder, BotLine::Source source, bool toTheEnd)
{
    const QString& password = m_port.endpoint().password;
    for (const QString& text : readBotLines(channel, decoder, password.toUtf8(), toTheEnd)) {
        const BotLine line{m_context.match.turn(), source, withoutPassword(text, password)};
        if (m_printed)
            m_printed(line);
        if (source == BotLine::Source::Errors && !text.isEmpty())
            m_lastErrors << line.text;
        if (m_lastErrors.size() > errorLinesShown)
            m_lastErrors.removeFirst();
    }
}

void BotPlayer::fail(Fault::Kind kind, const QString& cause)
{
    stopBot(m_process);
    if (m_process.isOpen())
        readOutput(true);
    if (m_printed)
        m_printed({m_context.match.turn(), BotLine::Source::Crash, QObject::tr("The bot %1").arg(cause)});
    QString description = cause;
    // Control characters are removed, so that the bot's text cannot send commands to the terminal.
    for (QString& line : m_lastErrors)
        description += "\n  | " + line.remove(QRegularExpression(R"([^\P{Cc}\t])"));
    m_fault = {kind, 0, description};
}

} // namespace beetledeck::arena
