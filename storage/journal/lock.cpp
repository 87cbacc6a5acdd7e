#include "storage/journal/lock.h"

#include "base/bad_input.h"
#include "platform/files.h"

#include <QCoreApplication>
#include <QDir>

namespace beetledeck {

JournalLock::JournalLock(const QString& journal) : m_journal(journal), m_file(journal + ".lock") {}

bool JournalLock::take()
{
    if (m_file.isOpen())
        return true;
    QDir().mkpath(QFileInfo(m_journal).absolutePath());
    // A lock file that belongs to another user cannot be written, but it can still be locked.
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && !m_file.open(QIODevice::ReadOnly))
        return false;
    // On a file system without locks this succeeds, because an unprotected journal is better than none.
    if (!tryLockFile(m_file, FileLock::Exclusive)) {
        m_holder = m_file.readLine(32).trimmed().toLongLong();
        m_file.close();
        throw BadInput(QObject::tr("The journal %1 is in use by process %2, which holds %3. Stop that one, or give "
                                   "this one its own --state-dir.")
                           .arg(m_journal, QString::number(m_holder), m_file.fileName()));
    }
    if (m_file.isWritable() && m_file.resize(0))
        m_file.write(QByteArray::number(QCoreApplication::applicationPid()) + '\n');
    return true;
}

bool JournalLock::isHeld(const QString& journal)
{
    QFile file(journal + ".lock");
    return file.open(QIODevice::ReadOnly) && !tryLockFile(file, FileLock::Shared);
}

} // namespace beetledeck
