#pragma once

#include "app/product.h"
#include "client/replay/replay.h"
#include "games/heist/model/snapshot.h"
#include "games/jigsaw/model/snapshot.h"
#include "games/roundup/model/snapshot.h"
#include "storage/journal/export.h"
#include "tests/support/client/client_rig.h"

#include <QBuffer>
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

inline void addTaskRows()
{
    QTest::addColumn<QString>("preset");
    for (const char* preset : {"A2", "B1", "C1"})
        QTest::newRow(preset) << QString::fromUtf8(preset);
}

/// All that a view could show of a snapshot, as text.
inline QString digest(const Snapshot& snapshot)
{
    QString text;
    QDebug out(&text);
    if (const auto* caves = dynamic_cast<const roundup::Snapshot*>(&snapshot)) {
        const roundup::State& state = caves->state;
        out << state.turn() << state.score() << state.energy() << state.coors().values()
            << state.averageCoors().values() << state.rivalCageChance().values()
            << state.cage().value_or(roundup::Cave()).value << state.operations().size() << state.lastCatch();
    } else if (const auto* puzzle = dynamic_cast<const jigsaw::Snapshot*>(&snapshot)) {
        const jigsaw::State& state = puzzle->state;
        out << state.turn() << state.score() << state.gauge() << state.tilesLeft() << state.board().refuted().size()
            << state.board().pins().size() << state.board().rejected().size();
        for (const jigsaw::Confirmation& placed : state.board().confirmed())
            out << placed.placement.tile.value << placed.placement.cell.value << placed.ours;
    } else {
        const heist::State& state = dynamic_cast<const heist::Snapshot&>(snapshot).state;
        out << state.turn() << state.score() << state.gauge() << state.explored().count() << state.thieves().size();
        for (const auto& [id, team] : state.teams())
            out << id.value << team.cell.row << team.cell.column << team.loot << team.capacity << team.trail.size()
                << team.assignment.has_value();
        for (const heist::Bank& bank : state.banks())
            out << state.bankAt(bank.cell)->describeBeliefs(state.turn());
    }
    return text;
}

inline QByteArray exported(const QString& journal, ExportKind kind)
{
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    exportJournal(journal, *kindOfJournal(journal, allTasks()).task, kind, out);
    return out.data();
}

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
