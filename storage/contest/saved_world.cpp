#include "storage/contest/saved_world.h"

#include "base/bad_input.h"
#include "games/common/state_archive.h"
#include "storage/journal/entry.h"

#include <QFileInfo>

namespace beetledeck {
namespace {

constexpr int anyTurn = std::numeric_limits<int>::max();

BadInput damagedWorld(const QString& path, const QString& cause)
{
    return BadInput(QObject::tr("%1 is damaged or is no saved world: %2").arg(path, cause));
}

QByteArray packedScores(std::vector<double> scores)
{
    return StateArchive().field("scores", scores).bytes();
}

} // namespace

bool isMarkDue(int turn, int lastMarked)
{
    return turn - lastMarked > turn / 200;
}

SavedWorld::SavedWorld(QString path, Use use) : m_path(std::move(path))
{
    m_database.open(m_path, use == Use::Watch);
    if (use == Use::Watch)
        return;
    m_database.prepareForWriting();
    if (m_database.hasTables())
        return;
    m_database.transact([this] {
        m_database.run("CREATE TABLE turns (turn INTEGER PRIMARY KEY, deeds BLOB)");
        m_database.run("CREATE TABLE marks (turn INTEGER PRIMARY KEY, scores BLOB)");
        m_database.run("CREATE TABLE worlds (turn INTEGER PRIMARY KEY, world BLOB)");
        m_database.run("CREATE TABLE rivals (id INTEGER PRIMARY KEY, players BLOB)");
    });
}

void SavedWorld::checkWhole(const QString& path)
{
    if (!QFile::exists(path))
        throw BadInput(QObject::tr("%1 is missing").arg(path));
    // The size comes first, because SQLite deletes the log of an empty file as it opens that.
    if (QFileInfo(path).size() == 0)
        throw damagedWorld(path, QObject::tr("it is empty"));
    const SavedWorld world(path, Use::Watch);
    if (!world.m_database.hasTables())
        throw damagedWorld(path,
                           QObject::tr("it is empty. If it is a copy, its turns may be in the original's -wal file"));
    if (QSqlQuery check = world.m_database.run("PRAGMA quick_check(1)");
        world.m_database.next(check) && check.value(0).toString() != "ok")
        throw damagedWorld(path, check.value(0).toString().simplified());
}

void SavedWorld::resume(Match& match)
{
    match.recordActions();
    const int last = lastTurn();
    seek(match, last);
    if (match.turn() != last)
        throw damagedWorld(m_path, QObject::tr("turn %1 cannot be read").arg(match.turn()));
    m_lastWorld = largest("SELECT max(turn) FROM worlds WHERE turn <= ?", last);
    try {
        if (QSqlQuery row = m_database.run("SELECT players FROM rivals"); m_database.next(row))
            match.loadPlayers(inflated(row.value(0).toByteArray()));
    } catch (const std::runtime_error& error) {
        throw damagedWorld(m_path, QString::fromUtf8(error.what()));
    }
}

void SavedWorld::save(Match& match, bool marksScores)
{
    const QByteArray actions = match.takeActions();
    m_unsaved.push_back({match.turn(), actions.isEmpty() ? actions : qCompress(actions, 1),
                         marksScores ? packedScores(match.scores()) : QByteArray()});
    m_unsavedRivals = qCompress(match.savePlayers(), 1);
    // The world is also saved after the first turn, so that a replay can always go back.
    if (m_lastWorld == 0 || match.turn() - m_lastWorld >= turnsBetweenWorlds) {
        m_lastWorld = match.turn();
        m_unsaved.back().world = qCompress(match.saveWorld(), 1);
        // The disk has been full for long. Memory is bounded by dropping those turns; this world follows the gap.
        if (std::ssize(m_unsaved) > 10 * turnsBetweenWorlds) {
            m_droppedTurns += static_cast<int>(m_unsaved.size()) - 1;
            m_unsaved.erase(m_unsaved.begin(), m_unsaved.end() - 1);
        }
    }
    flush();
}

void SavedWorld::flush()
{
    if (m_unsaved.empty())
        return;
    m_database.transact([this] {
        for (const Turn& turn : m_unsaved) {
            m_database.run("INSERT OR REPLACE INTO turns VALUES (?, ?)", {turn.number, turn.actions});
            if (!turn.scores.isEmpty())
                m_database.run("INSERT OR REPLACE INTO marks VALUES (?, ?)", {turn.number, turn.scores});
            if (!turn.world.isEmpty())
                m_database.run("INSERT OR REPLACE INTO worlds VALUES (?, ?)", {turn.number, turn.world});
        }
        m_database.run("INSERT OR REPLACE INTO rivals VALUES (0, ?)", {m_unsavedRivals});
    });
    m_unsaved.clear();
}

int SavedWorld::lastTurn() const
{
    return largest("SELECT max(turn) FROM turns WHERE turn <= ?", anyTurn);
}

std::vector<ScoreMark> SavedWorld::marks() const
{
    std::vector<ScoreMark> marks;
    try {
        for (QSqlQuery row = m_database.run("SELECT turn, scores FROM marks ORDER BY turn"); m_database.next(row);)
            StateArchive(row.value(1).toByteArray()).field("scores", marks.emplace_back(row.value(0).toInt()).scores);
    } catch (const std::runtime_error& error) {
        throw damagedWorld(m_path, QString::fromUtf8(error.what()));
    }
    return marks;
}

std::optional<QByteArray> SavedWorld::actionsBefore(int turn) const
{
    QSqlQuery row = m_database.run("SELECT deeds FROM turns WHERE turn = ?", {turn});
    if (!m_database.next(row))
        return std::nullopt;
    try {
        const QByteArray actions = row.value(0).toByteArray();
        return actions.isEmpty() ? actions : inflated(actions);
    } catch (const std::runtime_error& error) {
        throw damagedWorld(m_path, QString::fromUtf8(error.what()));
    }
}

bool SavedWorld::seek(Match& match, int turn) const
{
    const int world = largest("SELECT max(turn) FROM worlds WHERE turn <= ?", turn);
    if (world == 0 && turn < match.turn())
        return false;
    try {
        if (world > match.turn() || turn < match.turn()) {
            QSqlQuery row = m_database.run("SELECT world FROM worlds WHERE turn = ?", {world});
            m_database.next(row);
            match.loadWorld(world, inflated(row.value(0).toByteArray()));
        }
        for (std::optional<QByteArray> actions; match.turn() < turn && (actions = actionsBefore(match.turn() + 1));)
            match.replayTurn(*actions);
    } catch (const BadInput&) {
        throw;
    } catch (const std::exception& error) {
        throw damagedWorld(m_path, QString::fromUtf8(error.what()));
    }
    return true;
}

void SavedWorld::fail(const QSqlError& error, bool isDamage) const
{
    throw isDamage ? damagedWorld(m_path, error.databaseText())
                   : BadInput(QObject::tr("Cannot use %1: %2").arg(m_path, error.databaseText()));
}

int SavedWorld::largest(const QString& query, int upTo) const
{
    QSqlQuery row = m_database.run(query, {upTo});
    return m_database.next(row) ? row.value(0).toInt() : 0;
}

} // namespace beetledeck
