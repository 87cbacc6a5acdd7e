#pragma once

#include <QFile>

namespace beetledeck {

/// The exclusive right to write one journal. It is a system lock on the file JOURNAL.lock, so it ends with its process,
/// and a lock file that is left behind does no harm.
class JournalLock {
public:
    explicit JournalLock(const QString& journal);

    /// Returns false if the lock file cannot be opened or created. Throws BadInput if someone else holds the lock.
    bool take();
    /// After take() has thrown, the id of the process that holds the lock.
    qint64 holder() const { return m_holder; }
    /// Whether someone holds the lock. It changes nothing on the disk.
    static bool isHeld(const QString& journal);

private:
    QString m_journal;
    QFile m_file;
    qint64 m_holder = 0;
};

} // namespace beetledeck
