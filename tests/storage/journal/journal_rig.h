#pragma once

#include "tests/support/client/client_rig.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>

namespace beetledeck::test {

struct JournalRig : ClientRig {
    explicit JournalRig(const QString& preset) : ClientRig(preset)
    {
        clientConfig.journal = journalPath(folder.path(), preset);
    }

    /// The files as they are now, with nothing closed: what a killed process leaves.
    void crash()
    {
        const QString copy =
            folder.filePath(QString("crash%1/%2.journal").arg(++crashes).arg(clientConfig.kind.preset.name));
        QDir().mkpath(QFileInfo(copy).path());
        for (const QString& ending : QStringList{"", "-wal"})
            QFile::copy(clientConfig.journal + ending, copy + ending);
        client.reset();
        clientConfig.journal = copy;
    }

    int crashes = 0;
};

/// Returns the first value of the first row.
inline QVariant runSql(const QString& path, const QString& sql)
{
    QVariant first;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
        database.setDatabaseName(path);
        database.open();
        QSqlQuery query(database);
        if (!query.exec(sql))
            qFatal("%s failed", qPrintable(sql));
        first = query.next() ? query.value(0) : QVariant();
    }
    QSqlDatabase::removeDatabase("test");
    return first;
}

} // namespace beetledeck::test
