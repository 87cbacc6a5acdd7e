#include "storage/journal/recorder.h"

#include "storage/journal/journal_files.h"

#include <QDateTime>
#include <QDir>

namespace beetledeck {
namespace {

constexpr int entriesBetweenSnapshots = 100;
constexpr qsizetype largestBacklog = 32 << 20;
constexpr std::size_t mostEntriesInBacklog = 1000;
constexpr const char* learningName = "pilot";

} // namespace

Recorder::Recorder(QString path, JournalHeader header, net::Vocabulary vocabulary, Complaint complain, qint64 mostBytes)
    : m_usualPath(std::move(path)), m_path(m_usualPath), m_header(std::move(header)), m_vocabulary(vocabulary),
      m_complain(std::move(complain)), m_lock(m_path), m_mostBytes(mostBytes)
{
    if (!m_path.isEmpty())
        m_lock.take();
}

std::optional<JournalEntry> Recorder::resume(GameState* state)
{
    std::optional<JournalEntry> last;
    if (m_path.isEmpty())
        return last;
    bool wasRead = QFileInfo(m_path).size() == 0;
    try {
        if (!wasRead) {
            // A reader waits for a lock, and makes the most of a file that is cut short.
            const Journal reader(m_path);
            m_isAnothers = !isOurs(reader.header());
            if (m_isAnothers)
                return last;
            if (state)
                reader.rebuild(*state, m_vocabulary, last);
            else
                last = reader.entryAt(std::numeric_limits<int>::max());
            wasRead = true;
        }
        m_lastTurn = last ? last->turn : 0;
        m_chapter = state ? state->chapter() : std::string();
        open();
    } catch (const JournalError& error) {
        // What could be read stays in the state, and the new journal's first snapshot carries it on.
        m_failing = !error.damaged;
        if (error.damaged) {
            m_complain(QObject::tr("%1. It is kept as %2, and play goes on.").arg(error.message(), startAnew()));
        } else if (wasRead) {
            m_complain(QObject::tr("%1. Play goes on.").arg(error.message()));
        } else {
            // A journal that was not read must not be written to: it may hold another world.
            m_path = retiredName(m_path);
            m_failing = false;
            m_complain(QObject::tr("%1. Play goes on, and is journalled in %2.").arg(error.message(), m_path));
        }
    }
    return last;
}

void Recorder::confirmLogin()
{
    if (m_isAnothers)
        m_complain(QObject::tr("The journal was another team's or task's; it is kept as %1").arg(startAnew()));
}

QString Recorder::startAnew()
{
    m_isAnothers = false;
    m_journal.reset();
    m_events.clear();
    m_backlog = {};
    m_backlogBytes = m_marks = m_lastTurn = m_entriesToSnapshot = 0;
    m_attached.clear();
    m_chapter.clear();
    return QFile::exists(m_path) ? moveAside() : QString();
}

QStringList Recorder::retiredJournals() const
{
    QStringList journals = m_path.isEmpty() ? QStringList() : retiredVersionsOf(m_usualPath);
    journals.removeAll(m_path);
    journals.removeIf([this](const QString& path) {
        try {
            return !isOurs(Journal(path).header());
        } catch (const JournalError&) {
            return true;
        }
    });
    return journals;
}

bool Recorder::revive(const QString& retired, bool isWorthless)
{
    if (const QString aside = startAnew(); isWorthless && !aside.isEmpty())
        QFile::remove(aside);
    return !m_path.isEmpty() && moveJournal(retired, m_path);
}

void Recorder::note(JournalEvent event)
{
    if (m_path.isEmpty() || m_isAnothers)
        return;
    const auto* exchange = std::get_if<Exchange>(&event);
    if (std::holds_alternative<Invalidated>(event))
        m_marks |= OutageMark;
    if (std::holds_alternative<Mode>(event) || (exchange && exchange->origin == Origin::Operator))
        m_marks |= OperatorMark;
    if (const auto* said = std::get_if<BotLine>(&event); said && said->source == BotLine::Source::Crash)
        m_marks |= CrashMark;
    m_events.push_back(std::move(event));
}

void Recorder::plot(const ChartPoint& point)
{
    if (m_path.isEmpty() || m_isAnothers)
        return;
    std::erase_if(m_backlog.points,
                  [&](const ChartPoint& old) { return old.turn == point.turn && old.chart == point.chart; });
    m_backlog.points.push_back(point);
}

void Recorder::keepLearning(const QByteArray& learning)
{
    if (m_path.isEmpty() || m_isAnothers)
        return;
    std::erase_if(m_backlog.attachments, [](const Attachment& old) { return old.name == learningName; });
    m_backlog.attachments.push_back({learningName, learning});
}

QByteArray Recorder::learning() const
{
    try {
        return m_journal ? m_journal->attachment(learningName) : QByteArray();
    } catch (const JournalError&) {
        return {};
    }
}

void Recorder::write(Player& player, Mode mode, int callsUsed, bool pilotStandsIn)
{
    GameState& state = player.state();
    if (const auto noted = std::exchange(m_plans, state.sharedPlans()); *noted != *m_plans)
        note(m_plans->changesSince(*noted));
    retireIfTooLarge();
    if (!m_events.empty()) {
        if (std::exchange(m_chapter, state.chapter()) != state.chapter())
            m_marks |= RoundMark;
        m_marks |= (pilotStandsIn ? StandInMark : 0) | (state.scoringPhase() == ScoringPhase::Open ? 0 : RestMark);
        addEntry(
            {.turn = state.turn(), .score = state.score(), .gauge = state.gauge(), .calls = callsUsed, .mode = mode});
        if (Attachment attachment = player.attachment(); !attachment.name.empty() && attachment.name != m_attached) {
            m_attached = attachment.name;
            m_backlog.attachments.push_back(std::move(attachment));
        }
    }
    tryFlush(&state);
}

void Recorder::write(int turn, int callsUsed)
{
    if (!m_events.empty())
        addEntry({.turn = turn, .calls = callsUsed, .mode = Mode::External});
    tryFlush(nullptr);
}

void Recorder::retireIfTooLarge()
{
    if (m_events.empty() || m_mostBytes == 0 || !m_journal ||
        QFileInfo(m_path).size() + QFileInfo(m_path + "-wal").size() <= m_mostBytes)
        return;
    std::vector<JournalEvent> events = std::move(m_events);
    startAnew();
    m_events = std::move(events);
}

void Recorder::addEntry(JournalEntry figures)
{
    if (m_backlogBytes > largestBacklog || m_backlog.entries.size() > mostEntriesInBacklog) {
        // The backlog is dropped to bound memory. A snapshot comes next, so the journal can be read after the gap.
        m_droppedEntries = unsavedEntries();
        m_backlog = {};
        m_backlogBytes = m_entriesToSnapshot = 0;
        m_attached.clear();
    }
    figures.turn = m_lastTurn = std::max(m_lastTurn, figures.turn);
    figures.time = QDateTime::currentMSecsSinceEpoch();
    figures.marks = std::exchange(m_marks, 0);
    figures.events = encodeEvents(std::exchange(m_events, {}));
    m_backlogBytes += figures.events.size();
    m_backlog.entries.push_back(std::move(figures));
}

void Recorder::tryFlush(GameState* state)
{
    if (m_backlog.entries.empty())
        return;
    try {
        flush(state);
        m_failing = false;
    } catch (const JournalError& error) {
        if (error.damaged)
            m_complain(QObject::tr("%1. It is kept as %2, and play goes on.").arg(error.message(), startAnew()));
        else if (!std::exchange(m_failing, true))
            m_complain(QObject::tr("%1. Play goes on.").arg(error.message()));
    }
}

void Recorder::open()
{
    try {
        if (!m_lock.take())
            throw BadInput(QObject::tr("Cannot write to the folder of the journal %1").arg(m_path));
    } catch (const BadInput& error) {
        throw JournalError(error.message(), false);
    }
    m_journal.emplace(m_path, m_header);
}

QString Recorder::moveAside()
{
    // A journal that already has a dated name stays where it is.
    const QString finished = m_path;
    const QString dated = retiredName(m_usualPath);
    // Windows cannot rename a file that a replay or another program has open. The new journal then gets the dated name.
    const bool isMoved = finished == m_usualPath && moveJournal(m_usualPath, dated);
    m_path = isMoved ? m_usualPath : dated;
    return isMoved ? dated : finished;
}

bool Recorder::isOurs(const JournalHeader& header) const
{
    return header.task == m_header.task && header.login == m_header.login;
}

void Recorder::flush(GameState* state)
{
    if (!m_journal)
        open();
    m_backlog.snapshot.clear();
    const bool snapshots = m_entriesToSnapshot <= 0;
    if (snapshots && state)
        m_backlog.snapshot = saveState(*state);
    m_journal->append(m_backlog);
    m_entriesToSnapshot =
        snapshots ? entriesBetweenSnapshots : m_entriesToSnapshot - static_cast<int>(m_backlog.entries.size());
    m_backlog = {};
    m_backlogBytes = 0;
}

} // namespace beetledeck
