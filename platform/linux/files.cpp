#include "platform/files.h"

#include <QDir>
#include <QFileDevice>
#include <QStandardPaths>

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace beetledeck {

bool tryLockFile(const QFileDevice& file, FileLock kind)
{
    return ::flock(file.handle(), (kind == FileLock::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0 ||
           errno != EWOULDBLOCK;
}

bool syncFile(const QFileDevice& file)
{
    // EINVAL means that this kind of file cannot be synced.
    return ::fsync(file.handle()) == 0 || errno == EINVAL;
}

bool restrictToOwner(QFileDevice& file)
{
    return file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
}

void makePrivateFolder(const QString& path)
{
    QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

bool waitUntilReplaceable(const QString& /*path*/)
{
    return true;
}

QString userDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

} // namespace beetledeck
