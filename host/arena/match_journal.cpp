#include "host/arena/match_journal.h"

#include "base/log.h"

#include <QFile>

namespace beetledeck::arena {
namespace {

constexpr int turnsBetweenRivalPoints = 5;
constexpr int mostRivalCurves = 30;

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
    : m_path(path), m_context(context),
      m_dispatcher(context.kind.task->clientSide->makePlayer(
                       {.settings = context.kind.pilotSettings(), .archives = context.archives}),
                   context.kind.pilotSettings(), context.botCommand.isEmpty() ? Mode::Autopilot : Mode::External),
      m_recorder(std::make_unique<Recorder>(path,
                                            JournalHeader{context.kind.task->id, context.kind.preset.name,
                                                          context.journalName, context.kind.preset.calls},
                                            context.kind.task->vocabulary, throwJournalFailure))
{
    if (m_recorder->startAnew() == path)
        throw std::runtime_error(QObject::tr("Cannot move the earlier journal %1 aside").arg(path).toStdString());
    plotRivals();
}

MatchJournal::~MatchJournal()
{
    // This journal is never resumed, and its lock file would only clutter a folder of hundreds of journals.
    // Windows can delete it only once it is closed.
    m_recorder.reset();
    QFile::remove(m_path + ".lock");
}

void MatchJournal::runQueries()
{
    // One answer may make another query necessary. The rounds are limited, because a refused query stays pending.
    constexpr int mostRounds = 4;
    for (int round = 0; round < mostRounds; ++round) {
        for (Order& order : m_dispatcher.player().state().pendingQueries(m_context.kind.preset.calls)) {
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

void MatchJournal::takeSecondOpinion()
{
    const int calls = m_context.kind.preset.calls;
    m_dispatcher.next({.pilotCalls = calls,
                       .callsPerTurn = calls,
                       .turnsLeft = m_context.match.backend(m_context.team).turnsLeft(),
                       .lastBatch = true,
                       .botDrives = true});
}

void MatchJournal::record(Exchange exchange)
{
    if (m_context.botCommand.isEmpty() || exchange.origin == Origin::Bot)
        ++m_calls;
    GameState& state = m_dispatcher.player().state();
    try {
        if (!exchange.command.is(net::waitVerb))
            state.apply(exchange);
    } catch (const net::ProtocolError& error) {
        qCWarning(lcBeetledeck, "%s: %s", exchange.command.text().c_str(), error.what());
    }
    // Here the player gets time only until it has loaded the round's picture. After that it would spend it on solving.
    if (std::exchange(m_chapter, state.chapter()) != state.chapter() || m_dispatcher.player().attachment().name.empty())
        m_dispatcher.player().attend();
    m_context.kind.task->clientSide->conceal(exchange);
    m_recorder->note(std::move(exchange));
}

void MatchJournal::turnEnded()
{
    if (const PlanBook* plans = m_context.match.plansOf(m_context.team))
        m_dispatcher.player().state().setPlans(*plans);
    m_recorder->write(m_dispatcher.player(), m_dispatcher.mode(), std::exchange(m_calls, 0));
    m_dispatcher.beginTurn(1);
    m_recorder->note(TurnBegan{1});
    if (m_context.match.turn() % turnsBetweenRivalPoints == 0)
        plotRivals();
}

void MatchJournal::matchEnded()
{
    runQueries();
    plotRivals();
    m_calls = 0;
    turnEnded();
}

void MatchJournal::plotRivals()
{
    std::vector<double> scores = m_context.match.scores();
    scores.erase(scores.begin() + m_context.team);
    for (int rival = 0; rival < std::ssize(scores) && rival < mostRivalCurves; ++rival) {
        const QString tag = QObject::tr("R%1", "Rival 1").arg(rival + 1);
        m_recorder->plot({m_context.match.turn(), rivalChartMark + tag, scores[rival]});
    }
}

} // namespace beetledeck::arena
