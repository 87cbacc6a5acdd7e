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

    /// A reader waits up to five seconds for a lock; a writer hardly at all, as the turn will not.
    void open(const QString& path, bool readOnly);
    QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
    bool next(QSqlQuery& query) const;
    /// All or nothing.
    void transact(const std::function<void()>& write);

private:
    void fail(const QSqlError& error) const;

    QString m_connection;
    Failure m_fail;
};

} // namespace beetledeck
