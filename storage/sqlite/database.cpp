#include "storage/sqlite/database.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUrl>
#include <QUuid>

namespace beetledeck {

Database::Database(Failure fail) : m_connection(QUuid::createUuid().toString()), m_fail(std::move(fail))
{
    QSqlDatabase::addDatabase("QSQLITE", m_connection);
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

void Database::open(const QString& path, bool readOnly)
{
    QSqlDatabase database = QSqlDatabase::database(m_connection, false);
    const QFileInfo file(path);
    database.setDatabaseName(file.absoluteFilePath());
    database.setConnectOptions(readOnly ? QString("QSQLITE_OPEN_READONLY") : QString("QSQLITE_BUSY_TIMEOUT=20"));
    // Even a reader makes the write-ahead log's files, unless it is told that the file cannot change.
    if (readOnly && !QFileInfo(file.absolutePath()).isWritable() && !QFile::exists(path + "-wal")) {
        database.setDatabaseName(QUrl::fromLocalFile(file.absoluteFilePath()).toString(QUrl::FullyEncoded) +
                                 "?immutable=1");
        database.setConnectOptions("QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI");
    }
    if (!database.open())
        fail(database.lastError());
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) const
{
    QSqlQuery query(QSqlDatabase::database(m_connection));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        fail(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        fail(query.lastError());
    return query;
}

bool Database::next(QSqlQuery& query) const
{
    const bool found = query.next();
    if (query.lastError().isValid())
        fail(query.lastError());
    return found;
}

void Database::transact(const std::function<void()>& write)
{
    run("BEGIN IMMEDIATE");
    auto undo = qScopeGuard([this] { QSqlDatabase::database(m_connection).rollback(); });
    write();
    run("COMMIT");
    undo.dismiss();
    // A failure loses nothing: the log keeps the changes, and the next transaction tries again.
    QSqlQuery(QSqlDatabase::database(m_connection)).exec("PRAGMA wal_checkpoint(PASSIVE)");
}

void Database::prepareForWriting()
{
    run("PRAGMA journal_mode = WAL");
    run("PRAGMA synchronous = FULL");
}

bool Database::hasTables() const
{
    QSqlQuery tables = run("SELECT name FROM sqlite_master");
    return next(tables);
}

void Database::fail(const QSqlError& error) const
{
    // SQLITE_ERROR (a table is missing), SQLITE_CORRUPT and SQLITE_NOTADB; extended codes keep these in the low byte.
    const int code = error.nativeErrorCode().toInt() & 0xff;
    m_fail(error, code == 1 || code == 11 || code == 26);
}

} // namespace beetledeck
