#include "client/replay/replay.h"

namespace beetledeck {
namespace {

constexpr std::size_t wireEntriesInReplay = 600;
constexpr std::size_t botLinesInReplay = 1100;
/// Up to this many entries ahead, applying their events is quicker than loading a snapshot.
constexpr qint64 shortSeek = 30;

Driver driverIn(const JournalEntry& entry)
{
    return driverOf(entry.mode, (entry.marks & StandInMark) != 0);
}

int timelineMarksOf(const JournalEntry& entry)
{
    return (entry.marks & (RoundMark | OutageMark | OperatorMark)) | ((entry.marks & CrashMark) != 0 ? OutageMark : 0);
}

} // namespace

ServerKind kindOfJournal(const QString& path, const Tasks& tasks)
{
    const JournalHeader header = Journal(path).header();
    if (header.task == otherGame().id)
        return {&otherGame(), {header.server, 1, std::max(header.callLimit, 1)}};
    const auto task = std::ranges::find(tasks, header.task, &Task::id);
    if (task == tasks.end())
        throw BadInput(QObject::tr("%1 is the journal of an unknown task").arg(path));
    return {*task, {header.server, 1, std::max(header.callLimit, 1)}};
}

std::deque<BotLine> findBotLines(const QString& journal, const Task& task, const QString& text, std::size_t most,
                                 const std::function<bool()>& isCancelled)
{
    std::deque<BotLine> found;
    Journal(journal).readEvents(task.vocabulary, isCancelled, [&](const JournalEntry&, const auto& events) {
        for (const JournalEvent& event : events) {
            if (const auto* said = std::get_if<BotLine>(&event); said && said->text.contains(text, Qt::CaseInsensitive))
                found.push_back(*said);
            if (found.size() > most)
                found.pop_front();
        }
    });
    return found;
}

ReplayCursor::ReplayCursor(const QString& path, const Task& task) : m_journal(path), m_task(task)
{
    if (!task.hasRules())
        return;
    m_player = task.clientSide->makeSpectator(std::bind_front(&Journal::attachment, &m_journal));
    m_blankState = saveState(m_player->state());
}

const ReplayCursor::Outline& ReplayCursor::outline()
{
    m_journal.skim(m_outlined, [&](const JournalEntry& entry) {
        if (m_outlined == 0)
            m_outline.firstTurn = entry.turn;
        if (m_outlined == 0 || entry.turn > m_outline.lastTurn)
            m_outline.history.add(
                {entry.turn, entry.score, entry.gauge, driverIn(entry), (entry.marks & RestMark) != 0});
        if (m_outlined != 0 && entry.turn > m_outline.lastTurn + 1)
            m_outline.gaps[m_outline.lastTurn + 1] = entry.turn - 1;
        if (const int marks = timelineMarksOf(entry))
            m_outline.marks[entry.turn] |= marks;
        m_outline.hasBot |= entry.mode == Mode::External;
        m_outline.lastTurn = entry.turn;
        m_outlined = entry.id;
    });
    m_charted = m_journal.readChartPoints(m_charted, [&](const ChartPoint& point) {
        const bool isRival = point.chart.startsWith(rivalChartMark);
        plot(isRival ? m_outline.rivals : m_outline.charts, point.chart.mid(isRival ? 1 : 0), point.turn, point.value);
    });
    return m_outline;
}

ReplayCursor::Moment ReplayCursor::seek(int turn)
{
    const JournalEntry target = m_journal.entryAt(turn).value_or(JournalEntry());
    qint64 applied = m_position;
    qint64 listed = m_position;
    if (m_position == 0 || target.id < m_position || target.id > m_position + shortSeek) {
        applied = std::max<qint64>(target.id - shortSeek, 0);
        if (m_player) {
            loadState(m_player->state(), m_blankState);
            applied = m_journal.loadSnapshot(target.id, m_player->state());
        }
        listed = std::min(applied, target.id - shortSeek);
        m_drawings = {};
        m_wire.clear();
        m_botLines.clear();
        m_tickets = {};
    }
    m_position = 0;
    m_journal.read(listed, target.id, true, [&](const JournalEntry& entry) {
        for (const JournalEvent& event : m_journal.eventsOf(entry, m_task.vocabulary)) {
            if (m_player && entry.id > applied)
                replayEvent(event, m_player->state());
            if (entry.id + shortSeek >= target.id)
                list(event, entry.turn);
        }
    });
    m_position = target.id;
    if (m_player) {
        m_player->attend();
        m_tickets.review(m_player->state());
    }

    ClientStatus status;
    status.mode = target.mode;
    status.driver = driverIn(target);
    status.turn = target.turn;
    status.score = target.score;
    status.gauge = target.gauge;
    status.callsUsed = target.calls;
    status.callLimit = m_journal.header().callLimit;
    status.problem = m_player ? m_player->problem() : QString();
    if (m_player)
        status.plans = m_player->state().sharedPlans();
    status.tickets = m_tickets.tickets();
    status.otherTickets = m_tickets.otherTickets();
    m_drawings.endWithTheirTurn();
    status.drawings = m_drawings.shownIn(target.turn);
    return {{status, m_player ? m_player->snapshot() : std::make_shared<Snapshot>()}, m_wire, target.time, m_botLines};
}

void ReplayCursor::list(const JournalEvent& event, int turn)
{
    if (const auto* exchange = std::get_if<Exchange>(&event)) {
        if (exchange->origin != Origin::Operator)
            m_tickets.witness(*exchange, m_task);
        else if (!exchange->command.is(handOverVerb))
            m_tickets.settle(m_tickets.open(exchange->turn, exchange->command), *exchange, m_task);
        if (!exchange->command.isDirective())
            m_wire.push_back(WireEntry::of(*exchange));
    } else if (const auto* local = std::get_if<LocalExchange>(&event)) {
        m_wire.push_back(WireEntry::of(*local));
    } else if (const auto* drawn = std::get_if<DrawingLine>(&event)) {
        if (const auto drawing = Drawing::read(drawn->line))
            m_drawings.add(turn, *drawing);
    } else if (const auto* said = std::get_if<BotLine>(&event)) {
        m_botLines.push_back(*said);
    }
    if (m_botLines.size() > botLinesInReplay)
        m_botLines.pop_front();
    if (m_wire.size() > wireEntriesInReplay)
        m_wire.pop_front();
}

Replay::Replay(const QString& path, const Task& task)
    : m_cursor("replay", [&] { return std::make_unique<ReplayCursor>(path, task); })
{
}

void Replay::seek(int turn)
{
    if (std::exchange(m_seeking, true)) {
        m_next = turn;
        return;
    }
    m_cursor.post([this, turn](ReplayCursor& cursor) {
        try {
            arrive([this, outline = cursor.outline(), moment = cursor.seek(turn)] {
                m_outline = outline;
                m_moment = moment;
                emit moved();
            });
        } catch (const std::exception& error) {
            arrive([this, message = QString::fromUtf8(error.what())] { emit failed(message); });
        }
    });
}

void Replay::arrive(const std::function<void()>& adopt)
{
    QMetaObject::invokeMethod(
        this,
        [this, adopt] {
            m_seeking = false;
            if (const auto next = std::exchange(m_next, std::nullopt))
                seek(*next);
            adopt();
        },
        Qt::QueuedConnection);
}

} // namespace beetledeck
