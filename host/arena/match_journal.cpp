#include "host/arena/match_journal.h"

#include "base/log.h"

#include <QFile>

namespace beetledeck::arena {
namespace {

/// The recorder's own message says that play goes on, which is not true in the arena. So this throws the text of the
/// error that the recorder is handling, if there is one.
[[noreturn]] void throwJournalFailure(const QString& message)
{
    try {
        if (const std::exception_ptr cause = std::current_exception())
            std::rethrow_exception(cause);
    } catch (const JournalError& error) {
        throw std::runtime_error(error.what());
    }
    throw std::runtime_error(message.toStdString());
}

} // namespace

MatchJournal::MatchJournal(const QString& path, const TeamRunner::Context& context)
    : m_path(path), m_context(context), m_player(context.kind.task->clientSide->makePlayer(
                                            {.settings = context.kind.pilotSettings(), .archives = context.archives})),
      m_recorder(path,
                 {context.kind.task->id, context.kind.preset.name, context.journalName, context.kind.preset.calls},
                 context.kind.task->vocabulary, throwJournalFailure)
{
    if (m_recorder.startAnew() == path)
        throw std::runtime_error(QObject::tr("Cannot move the earlier journal %1 aside").arg(path).toStdString());
}

MatchJournal::~MatchJournal()
{
    // This journal is never resumed, and its lock file would only clutter a folder of hundreds of journals.
    QFile::remove(m_path + ".lock");
}

void MatchJournal::runQueries()
{
    // One answer may make another query necessary. The rounds are limited, because a refused query stays pending.
    constexpr int mostRounds = 4;
    for (int round = 0; round < mostRounds; ++round) {
        for (Order& order : m_player->state().pendingQueries(m_context.kind.preset.calls)) {
            Exchange exchange{m_context.match.turn(), Origin::Routine, std::move(order.command)};
            try {
                exchange.reply = m_context.match.referee().answer(m_context.team, exchange.command);
            } catch (const net::Refusal& refusal) {
                exchange.reply = refusal.reply;
            }
            record(std::move(exchange));
        }
    }
}

void MatchJournal::record(Exchange exchange)
{
    if (m_context.botCommand.isEmpty() || exchange.origin == Origin::Bot)
        ++m_calls;
    GameState& state = m_player->state();
    try {
        if (!exchange.command.is(net::waitVerb))
            state.apply(exchange);
    } catch (const net::ProtocolError& error) {
        qCWarning(lcBeetledeck, "%s: %s", exchange.command.text().c_str(), error.what());
    }
    // The player is given time only until it has loaded the round's picture. After that it would spend it on solving.
    if (std::exchange(m_chapter, state.chapter()) != state.chapter() || m_player->attachment().name.empty())
        m_player->attend();
    m_context.kind.task->clientSide->conceal(exchange);
    m_recorder.note(std::move(exchange));
}

void MatchJournal::turnEnded()
{
    if (const PlanBook* plans = m_context.match.plansOf(m_context.team))
        m_player->state().setPlans(*plans);
    m_recorder.write(*m_player, m_context.botCommand.isEmpty() ? Mode::Autopilot : Mode::External,
                     std::exchange(m_calls, 0));
    m_player->state().beginTurn(1);
    m_recorder.note(TurnBegan{1});
}

void MatchJournal::matchEnded()
{
    runQueries();
    m_calls = 0;
    turnEnded();
}

} // namespace beetledeck::arena
