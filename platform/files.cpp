#include "platform/files.h"

#include <QFileDevice>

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

} // namespace beetledeck
