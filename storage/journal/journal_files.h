#pragma once

#include <QFileInfo>

namespace beetledeck {

/// The size of the journals in a folder, and which are retired: renamed with a date, to make way for a new world's.
struct JournalFolderUsage {
    qint64 bytes = 0;
    qint64 retiredBytes = 0;
    QStringList retiredFiles; ///< the oldest first, without SQLite's own beside them

    explicit JournalFolderUsage(const QString& folder);
};

/// Deletes the retired journals of `login`, the oldest first, until the folder's journals take at most `mostBytes`.
/// False if one could not be deleted.
bool deleteOldestJournals(const QString& folder, const QString& login, qint64 mostBytes);

/// Empty if `stateDir` is.
QString journalPath(const QString& stateDir, const QString& server);
/// A free name beside the journal, with the date of its last change.
QString retiredName(const QString& journal);
/// The files that have been retired from that path, the latest first, and only the last few.
QStringList retiredVersionsOf(const QString& journal);
/// With SQLite's own files. False if the journal is still where it was.
bool moveJournal(const QString& from, const QString& to);

} // namespace beetledeck
