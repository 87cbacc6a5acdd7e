#pragma once

#include <QSqlError>
#include <QSqlQuery>

#include <functional>

namespace beetledeck {

/// One SQLite file, for one thread.
class Database {
public:
    /// Must throw. `isDamage` if the content is at fault, not the disk or the permissions.
    using Failure = std::function<void(const QSqlError& error, bool isDamage)>;

    explicit Database(Failure fail);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// A reader waits up to five seconds for a lock. A writer waits only 20 ms, because it must not delay a turn.
    void open(const QString& path, bool readOnly);
    QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
    bool next(QSqlQuery& query) const;
    /// All or nothing, and on the disk when it returns. Unless a reader is in the way, the changes are then in the main
    /// file too, so that a copy of that file alone has them.
    void transact(const std::function<void()>& write);
    /// Call it before the first transaction. With the write-ahead log, no reader ever holds up a writer.
    void prepareForWriting();
    bool hasTables() const;

private:
    void fail(const QSqlError& error) const;

    QString m_connection;
    Failure m_fail;
};

} // namespace beetledeck
