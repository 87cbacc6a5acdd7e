#include "host/arena/bot_player.h"

#include "base/bot_command.h"
#include "net/wire/words.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace beetledeck::arena {
namespace {

/// How often a silent bot is checked for death, and its standard error emptied.
constexpr std::chrono::milliseconds botCheckInterval{5};
/// Once one connection waits, the others that waited in the last turn have this long to join it.
constexpr std::chrono::milliseconds stragglersGrace{100};
constexpr qsizetype errorBytesKept = 4096;
constexpr qsizetype errorLinesShown = 10;

} // namespace

BotPlayer::BotPlayer(const TeamRunner::Context& context, net::Seconds turnLimit, Witness witness)
    : m_context(context), m_turnLimit(turnLimit), m_witness(std::move(witness)),
      m_port(QString("team-%1").arg(context.team + 1), std::bind_front(&BotPlayer::answer, this))
{
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setReadChannel(QProcess::StandardError);
    BotCommand(context.botCommand).start(m_process, m_port.endpoint(), context.archives);
    // QProcess fails at once if it gets no pipes or cannot fork. It finds out only later that the program is unfit.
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
        // Its connections are read to their ends first, so that the score does not depend on when we notice.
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
    for (const QDeadlineTimer grace(stragglersGrace); m_port.expectsWait() && !grace.hasExpired();)
        m_port.serve(botCheckInterval);
}

std::string BotPlayer::answer(const std::string& line, bool& waits)
{
    const Reply reply = m_context.match.call(m_context.team, line, waits);
    if (m_witness) {
        try {
            m_witness(
                {m_context.match.turn(), Origin::Bot, net::parseCommand(line, m_context.kind.task->vocabulary), reply});
        } catch (const net::Refusal&) { // NOLINT(bugprone-empty-catch): an exchange can hold only a command
        }
    }
    if (!waits)
        return reply.text();
    return reply.text() + (reply.ok() ? "WAITING " : "FORCED_WAITING ") +
           net::formatReal(m_context.kind.preset.turnSeconds, 6) + '\n';
}

void BotPlayer::readErrors()
{
    // With no event loop, this is also how the process's end is noticed.
    m_process.waitForReadyRead(0);
    m_lastErrors = (m_lastErrors + m_process.readAllStandardError()).right(errorBytesKept);
    // The cut may have left the last bytes of a UTF-8 character.
    while (!m_lastErrors.isEmpty() && (m_lastErrors.front() & 0xc0) == 0x80)
        m_lastErrors.remove(0, 1);
}

void BotPlayer::fail(Fault::Kind kind, const QString& cause)
{
    stopBot(m_process);
    if (m_process.isOpen())
        readErrors();
    // Its text must not steer the terminal.
    const QStringList lines =
        QString::fromUtf8(m_lastErrors).remove(QRegularExpression(R"([^\P{Cc}\n\t])")).split('\n', Qt::SkipEmptyParts);
    QString account = cause;
    for (const QString& line : lines.last(std::min(lines.size(), errorLinesShown)))
        account += "\n  | " + line;
    m_fault = {kind, 0, account};
}

} // namespace beetledeck::arena
