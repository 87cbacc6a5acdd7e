#pragma once

class QFileDevice;

namespace beetledeck {

enum class FileLock { Shared, Exclusive };

/// Locks an open file until it is closed or the process ends. Returns false only if someone else holds a conflicting
/// lock, so it returns true on a file system that has no locks.
bool tryLockFile(const QFileDevice& file, FileLock kind);

/// Waits until what has been flushed is on the disk. After a failure, qt_error_string() gives the cause.
bool syncFile(const QFileDevice& file);

} // namespace beetledeck
