#pragma once

#include <QFile>

namespace beetledeck {

/// The right to write one journal. The system holds it, so it ends with its process; the file alone means nothing.
class JournalLock {
public:
    explicit JournalLock(const QString& journal);

    /// False if the lock's file cannot be made. Throws BadInput if another has the lock.
    bool take();
    /// After take() has thrown: the process that has it.
    qint64 holder() const { return m_holder; }
    /// Changes nothing on the disk.
    static bool isHeld(const QString& journal);

private:
    QString m_journal;
    QFile m_file;
    qint64 m_holder = 0;
};

} // namespace beetledeck
