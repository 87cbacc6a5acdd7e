#include "storage/journal/journal.h"

#include "storage/old_snapshots/upgrade.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace beetledeck {
namespace {

constexpr char figureColumns[] = "id, turn, time, score, gauge, calls, marks, mode";

JournalEntry entryFrom(const QSqlQuery& row, bool withEvents)
{
    return {row.value(0).toLongLong(),
            row.value(1).toInt(),
            row.value(2).toLongLong(),
            row.value(3).toDouble(),
            row.value(4).toDouble(),
            row.value(5).toInt(),
            row.value(6).toInt(),
            static_cast<Mode>(std::clamp(row.value(7).toInt(), 0, static_cast<int>(Mode::External))),
            withEvents ? row.value(8).toByteArray() : QByteArray()};
}

} // namespace

Journal::Journal(const QString& path) : m_path(path)
{
    if (!QFileInfo(path).isFile())
        throw JournalError(QObject::tr("There is no journal at %1").arg(path), false);
    m_database.open(path, true);
    // Otherwise SQLite reads nothing of a file that is shorter than its header says.
    m_database.run("PRAGMA writable_schema = ON");
    if (!m_database.hasTables())
        throw damage(QObject::tr("it is empty. If it is a copy, its turns may be in the original's -wal file"));
    readHeader();
}

Journal::Journal(const QString& path, const JournalHeader& header) : m_path(path)
{
    m_database.open(path, false);
    const bool isNew = !m_database.hasTables();
    if (!isNew)
        readHeader();
    m_database.prepareForWriting();
    if (isNew) {
        m_database.transact([&] { create(header); });
        m_header = header;
    }
}

void Journal::append(const Batch& batch)
{
    m_database.transact([&] { insert(batch); });
}

void Journal::insert(const Batch& batch)
{
    QVariant lastId;
    for (const JournalEntry& entry : batch.entries) {
        lastId = m_database
                     .run("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                          {entry.turn, entry.time, entry.score, entry.gauge, entry.calls, entry.marks,
                           static_cast<int>(entry.mode), entry.events})
                     .lastInsertId();
    }
    if (!batch.snapshot.isEmpty())
        m_database.run("INSERT INTO snapshots VALUES (?, ?, ?)",
                       {lastId, snapshotLayout, qCompress(batch.snapshot, 1)});
    for (const Attachment& attachment : batch.attachments)
        m_database.run("INSERT OR REPLACE INTO attachments VALUES (?, ?)",
                       {QString::fromStdString(attachment.name), attachment.bytes});
    if (!batch.points.empty())
        m_database.run(
            "CREATE TABLE IF NOT EXISTS chart_points (id INTEGER PRIMARY KEY, turn INTEGER, chart TEXT, value REAL)");
    for (const ChartPoint& point : batch.points)
        m_database.run("INSERT INTO chart_points VALUES (NULL, ?, ?, ?)", {point.turn, point.chart, point.value});
}

std::optional<JournalEntry> Journal::entryAt(int turn) const
{
    const QString select = QString("SELECT %1 FROM entries ").arg(QString(figureColumns));
    std::optional<JournalEntry> found;
    try {
        QSqlQuery row = m_database.run(select + "WHERE turn <= ? ORDER BY turn DESC, id DESC LIMIT 1", {turn});
        if (m_database.next(row))
            return entryFrom(row, false);
        row = m_database.run(select + "ORDER BY id LIMIT 1");
        if (m_database.next(row))
            found = entryFrom(row, false);
    } catch (const JournalError&) {
        // The index may be in the damaged part of the file, so the entries are read in order instead.
        skim(0, [&](const JournalEntry& entry) {
            if (!found || entry.turn <= turn)
                found = entry;
        });
    }
    return found;
}

void Journal::read(qint64 after, qint64 last, bool withEvents,
                   const std::function<void(const JournalEntry&)>& visit) const
{
    const QString columns = withEvents ? QString(figureColumns) + ", events" : QString(figureColumns);
    QSqlQuery row =
        m_database.run("SELECT " + columns + " FROM entries WHERE id > ? AND id <= ? ORDER BY id", {after, last});
    while (m_database.next(row))
        visit(entryFrom(row, withEvents));
}

void Journal::skim(qint64 after, const std::function<void(const JournalEntry&)>& visit) const
{
    try {
        read(after, std::numeric_limits<qint64>::max(), false, [&](const JournalEntry& entry) {
            // The lost half of a page reads as zeros.
            if (entry.id <= after || entry.time == 0)
                throw damage(QObject::tr("turn %1 cannot be read").arg(entry.turn));
            after = entry.id;
            visit(entry);
        });
    } catch (const JournalError& error) {
        if (!error.damaged || after == 0)
            throw;
    }
}

qint64 Journal::loadSnapshot(qint64 last, GameState& state) const
{
    const QByteArray untouched = saveState(state);
    for (std::vector<qint64> entries = snapshotEntries(last); !entries.empty(); entries.pop_back()) {
        try {
            QSqlQuery row = m_database.run(
                "SELECT layout, state FROM snapshots, entries WHERE entry = ? AND id = entry AND time > 0",
                {entries.back()});
            if (!m_database.next(row))
                continue;
            const QByteArray bytes = upgradeSnapshot(row.value(0).toLongLong(), inflated(row.value(1).toByteArray()));
            if (bytes.isEmpty())
                continue;
            loadState(state, bytes);
            return entries.back();
        } catch (const std::exception&) {
            // This snapshot is damaged. An older one will do, or else the events alone.
            loadState(state, untouched);
        }
    }
    return 0;
}

void Journal::rebuild(GameState& state, net::Vocabulary vocabulary, std::optional<JournalEntry>& last) const
{
    const qint64 newest = std::numeric_limits<qint64>::max();
    const qint64 snapshot = loadSnapshot(newest, state);
    if (QSqlQuery row =
            m_database.run(QString("SELECT %1 FROM entries WHERE id = ?").arg(QString(figureColumns)), {snapshot});
        m_database.next(row))
        last = entryFrom(row, false);
    read(snapshot, newest, true, [&](const JournalEntry& entry) {
        for (const JournalEvent& event : eventsOf(entry, vocabulary))
            replayEvent(event, state);
        last = entry;
    });
}

std::vector<JournalEvent> Journal::eventsOf(const JournalEntry& entry, net::Vocabulary vocabulary) const
{
    try {
        return decodeEvents(entry.events, vocabulary);
    } catch (const std::runtime_error&) {
        throw damage(QObject::tr("turn %1 cannot be read").arg(entry.turn));
    }
}

void Journal::readEvents(net::Vocabulary vocabulary, const std::function<bool()>& isCancelled,
                         const std::function<void(const JournalEntry&, const std::vector<JournalEvent>&)>& visit) const
{
    constexpr qint64 entriesBetweenChecks = 500;
    const qint64 last = entryAt(std::numeric_limits<int>::max()).value_or(JournalEntry()).id;
    for (qint64 done = 0; done < last && !isCancelled(); done += entriesBetweenChecks) {
        read(done, std::min(done + entriesBetweenChecks, last), true,
             [&](const JournalEntry& entry) { visit(entry, eventsOf(entry, vocabulary)); });
    }
}

qint64 Journal::readChartPoints(qint64 after, const std::function<void(const ChartPoint&)>& visit) const
{
    try {
        for (QSqlQuery row =
                 m_database.run("SELECT id, turn, chart, value FROM chart_points WHERE id > ? ORDER BY id", {after});
             m_database.next(row);) {
            after = row.value(0).toLongLong();
            visit({row.value(1).toInt(), row.value(2).toString(), row.value(3).toDouble()});
        }
    } catch (const JournalError& error) {
        // A journal without points has no such table.
        if (!error.damaged)
            throw;
    }
    return after;
}

QByteArray Journal::attachment(const std::string& name) const
{
    QSqlQuery row = m_database.run("SELECT bytes FROM attachments WHERE name = ?", {QString::fromStdString(name)});
    return m_database.next(row) ? row.value(0).toByteArray() : QByteArray();
}

void Journal::readCopy(const std::function<void(const QByteArray&)>& take) const
{
    // SQLite makes a consistent copy even while another process writes, but only into an empty file.
    QTemporaryFile copy;
    if (copy.open())
        m_database.run("VACUUM INTO ?", {copy.fileName()});
    while (copy.error() == QFile::NoError && !copy.atEnd())
        take(copy.read(1 << 20));
    if (copy.error() != QFile::NoError)
        throw JournalError(QObject::tr("Cannot write %1: %2").arg(copy.fileTemplate(), copy.errorString()), false);
}

void Journal::create(const JournalHeader& header)
{
    m_database.run("CREATE TABLE header (task TEXT, server TEXT, login TEXT, call_limit INTEGER)");
    m_database.run("CREATE TABLE entries (id INTEGER PRIMARY KEY, turn INTEGER, time INTEGER, score REAL, gauge REAL, "
                   "calls INTEGER, marks INTEGER, mode INTEGER, events BLOB)");
    m_database.run("CREATE INDEX entries_by_turn ON entries (turn)");
    m_database.run("CREATE TABLE snapshots (entry INTEGER PRIMARY KEY, layout INTEGER, state BLOB)");
    m_database.run("CREATE TABLE attachments (name TEXT PRIMARY KEY, bytes BLOB)");
    m_database.run("INSERT INTO header VALUES (?, ?, ?, ?)",
                   {header.task, header.server, header.login, header.callLimit});
    m_database.run(QString("PRAGMA user_version = %1").arg(journalFormat));
}

void Journal::readHeader()
{
    QSqlQuery row = m_database.run("PRAGMA user_version");
    const int format = m_database.next(row) ? row.value(0).toInt() : 0;
    if (format > journalFormat)
        throw JournalError(QObject::tr("%1 was written by a newer Beetledeck").arg(m_path), false);
    row = m_database.run("SELECT task, server, login, call_limit FROM header");
    if (format < 1 || !m_database.next(row))
        throw damage(QObject::tr("it has no header"));
    m_header = {row.value(0).toString(), row.value(1).toString(), row.value(2).toString(), row.value(3).toInt()};
}

std::vector<qint64> Journal::snapshotEntries(qint64 last) const
{
    std::vector<qint64> entries;
    try {
        for (QSqlQuery row = m_database.run("SELECT entry FROM snapshots WHERE entry <= ? ORDER BY entry", {last});
             m_database.next(row);)
            entries.push_back(row.value(0).toLongLong());
    } catch (const JournalError& error) {
        if (!error.damaged)
            throw;
    }
    return entries;
}

void Journal::fail(const QSqlError& error, bool isDamage) const
{
    throw isDamage ? damage(error.databaseText())
                   : JournalError(QObject::tr("Cannot use the journal %1: %2").arg(m_path, error.text()), false);
}

JournalError Journal::damage(const QString& cause) const
{
    return {QObject::tr("%1 is damaged or is no journal: %2").arg(m_path, cause), true};
}

} // namespace beetledeck
