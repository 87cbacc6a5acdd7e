#include "client/turn/journalled_state.h"

#include "games/common/state_archive.h"

#include <QDateTime>

namespace beetledeck {
namespace {

/// Every contest server remembers at least this many past turns. A journal that ended in an earlier round can be
/// checked against the server only if the server still remembers the journal's last turns.
constexpr int turnsRemembered = 100;
constexpr std::size_t mostFirstQueries = 20;
constexpr int turnsBetweenSavesOfLearning = 10;

Mode allowedMode(Mode wanted, const ClientConfig& config)
{
    return needsPilot(wanted) && !config.hasPilot ? Mode::Manual : wanted;
}

} // namespace

JournalledState::JournalledState(const ClientConfig& config, Executor executor, std::function<void(const Alert&)> alert)
    : m_config(config), m_executor(std::move(executor)), m_alert(std::move(alert)),
      m_dispatcher(makePlayer(), config.settings, allowedMode(config.mode, config)),
      m_recorder(
          config.journal,
          {config.kind.task->id, config.kind.preset.name, config.endpoint.login, config.kind.preset.calls},
          config.kind.task->vocabulary,
          [this](const QString& text) { m_alert({Alert::Kind::Journal, text, m_recorder.isFailing()}); },
          config.mostJournalBytes),
      m_mayReuseRetired(!config.isNewWorld)
{
    if (config.isNewWorld)
        m_recorder.startAnew();
    m_resumedAt = resume();
    // A journal without points may come from a mistyped port. No reply will contradict it, so look for a better one.
    if (m_mayReuseRetired && state().score() == 0)
        m_firstQueries.emplace();
    if (!m_resumedAt)
        return;
    m_dispatcher.setMode(m_resumedAt->mode);
    invalidate();
    setMode(allowedMode(config.resumesMode ? m_resumedAt->mode : config.mode, config));
}

void JournalledState::beginTurn(int elapsed)
{
    if (++m_turnsUnsaved >= turnsBetweenSavesOfLearning)
        saveLearning();
    m_dispatcher.beginTurn(elapsed);
    m_recorder.note(TurnBegan{elapsed});
}

void JournalledState::invalidate()
{
    m_dispatcher.player().state().invalidate();
    // An outage has many failed attempts to connect, but is journalled only once.
    if (!std::exchange(m_verifying, true) || m_learnedSinceOutage)
        m_recorder.note(Invalidated());
    m_learnedSinceOutage = false;
}

void JournalledState::setMode(Mode mode)
{
    if (mode == m_dispatcher.mode())
        return;
    if (mode != Mode::Manual && (m_dispatcher.mode() == Mode::Manual || mode != Mode::Assist)) {
        Exchange handOver{state().turn(), Origin::Operator, {&handOverVerb}};
        record(handOver);
    }
    m_dispatcher.setMode(mode);
    m_recorder.note(mode);
}

void JournalledState::record(Exchange& exchange)
{
    m_learnedSinceOutage = true;
    try {
        if (m_verifying && exchange.command.isQuery() && exchange.reply.ok() && state().isContradictedBy(exchange))
            leaveWorld();
        if (!exchange.command.is(net::waitVerb))
            m_dispatcher.record(exchange);
        else if (state().pendingQueries(1).empty())
            m_verifying = false;
    } catch (const net::Refusal& refusal) {
        exchange.reply = refusal.reply;
    } catch (const net::ProtocolError& error) {
        m_alert({Alert::Kind::BadReply, QObject::tr("The reply to %1 makes no sense: %2")
                                            .arg(QString::fromStdString(std::string(exchange.command.verb->name)),
                                                 QString::fromUtf8(error.what()))});
    }
    m_config.kind.task->clientSide->conceal(exchange);
    m_recorder.note(exchange);
    if (m_firstQueries && exchange.command.isQuery() && exchange.reply.ok()) {
        m_firstQueries->push_back(exchange);
        if (state().pendingQueries(1).empty() || m_firstQueries->size() >= mostFirstQueries)
            reuseJournalThatFits(*std::exchange(m_firstQueries, std::nullopt));
    }
}

void JournalledState::write(int callsUsed, bool pilotStandsIn)
{
    m_recorder.write(m_dispatcher.player(), m_dispatcher.mode(), callsUsed, pilotStandsIn);
}

void JournalledState::replacePlayer()
{
    // Saving only reads the state, so it is safe while the stuck pilot reads it too.
    const QByteArray known = saveState(m_dispatcher.player().state());
    m_dispatcher.replacePlayer(makePlayer());
    loadState(m_dispatcher.player().state(), known);
    restoreLearning();
    invalidate();
}

Orders JournalledState::nextTurnsQueries(int calls)
{
    if (!m_nextTurnPlayer)
        m_nextTurnPlayer = makePlayer();
    GameState& next = m_nextTurnPlayer->state();
    loadState(next, saveState(m_dispatcher.player().state()));
    next.beginTurn(1);
    Orders queries = next.pendingQueries(calls);
    queries.resize(std::min<std::size_t>(queries.size(), calls));
    return queries;
}

std::unique_ptr<Player> JournalledState::makePlayer() const
{
    return m_config.kind.task->clientSide->makePlayer(
        {m_config.seed, m_config.settings, m_config.archives, m_executor, m_config.hasPilot});
}

std::optional<JournalEntry> JournalledState::resume()
{
    std::optional<JournalEntry> last = m_recorder.resume(&m_dispatcher.player().state());
    if (!m_config.hasPilot) {
        m_dispatcher.player().state().setPlans({});
        return last;
    }
    m_learning = m_recorder.learning();
    restoreLearning();
    return last;
}

void JournalledState::saveLearning()
{
    m_turnsUnsaved = 0;
    StateArchive archive;
    m_dispatcher.player().archivePilot(archive);
    if (QByteArray learning = archive.bytes(); learning != m_learning)
        m_recorder.keepLearning(m_learning = std::move(learning));
}

void JournalledState::restoreLearning()
{
    if (m_learning.isEmpty())
        return;
    try {
        StateArchive archive(m_learning);
        m_dispatcher.player().archivePilot(archive);
    } catch (const std::runtime_error&) {
        m_alert({Alert::Kind::Journal, QObject::tr("What the pilot had learned cannot be read, so it learns anew")});
    }
}

void JournalledState::leaveWorld()
{
    m_learning.clear();
    m_verifying = false;
    m_dispatcher.replacePlayer(makePlayer());
    m_leftWorld = m_worldChangeIsUnreported = true;
    if (m_mayReuseRetired)
        m_firstQueries.emplace();
    const QString aside = m_recorder.startAnew();
    m_alert({Alert::Kind::Journal,
             aside.isEmpty()
                 ? QObject::tr("The server has a new world")
                 : QObject::tr("The server has a new world, as after a warm-up. The old journal is kept as %1")
                       .arg(aside)});
}

void JournalledState::reuseJournalThatFits(const std::vector<Exchange>& queries)
{
    QString found;
    // If the current journal was not contradicted, only a retired one with points is worth taking instead.
    Progress best{0, m_leftWorld ? 0 : std::numeric_limits<int>::max()};
    for (const QString& journal : m_recorder.retiredJournals()) {
        if (const Progress reached = progressIfFits(journal, queries); reached > best) {
            best = reached;
            found = journal;
        }
    }
    // If the current journal began with these queries, it holds nothing else and need not be kept.
    if (found.isEmpty() || !m_recorder.revive(found, m_leftWorld))
        return;
    // This happens only once. If later replies contradict that journal too, it must not be taken up again.
    m_mayReuseRetired = false;
    m_dispatcher.replacePlayer(makePlayer());
    const std::optional<JournalEntry> last = resume();
    m_verifying = false;
    invalidate();
    if (const int ended = last ? turnsSince(*last, net::Seconds(m_config.kind.preset.turnSeconds)) : 0)
        beginTurn(ended);
    m_alert({Alert::Kind::Journal,
             QObject::tr("This is the world of the retired journal %1, which is in use again").arg(found)});
}

JournalledState::Progress JournalledState::progressIfFits(const QString& journal,
                                                          const std::vector<Exchange>& queries) const
{
    const std::unique_ptr<Player> player = makePlayer();
    GameState& old = player->state();
    try {
        std::optional<JournalEntry> last;
        Journal(journal).rebuild(old, m_config.kind.task->vocabulary, last);
        const bool fits =
            (old.chapter() == state().chapter() || state().turn() - old.turn() < turnsRemembered) &&
            std::ranges::none_of(queries, [&](const Exchange& query) { return old.isContradictedBy(query); });
        return fits ? Progress(old.score(), old.turn()) : Progress();
    } catch (const std::exception&) {
        return {};
    }
}

int turnsSince(const JournalEntry& entry, net::Seconds turnLength)
{
    const net::Seconds away = std::chrono::milliseconds(QDateTime::currentMSecsSinceEpoch() - entry.time);
    return static_cast<int>(std::clamp(away / turnLength, 0.0, 1e6));
}

} // namespace beetledeck
