#pragma once

#include <QString>

class QFileDevice;

// Where one of these returns false for a failure, qt_error_string() gives the cause.
namespace beetledeck {

enum class FileLock { Shared, Exclusive };

/// Locks an open file until it is closed or the process ends. Returns false only if someone else holds a conflicting
/// lock, so it returns true on a file system that has no locks. The lock keeps nobody from reading the file.
bool tryLockFile(const QFileDevice& file, FileLock kind);

/// Waits until what has been flushed is on the disk.
bool syncFile(const QFileDevice& file);

/// Lets only this user read or write an open file. It succeeds on a Windows disk that has no permissions.
bool restrictToOwner(QFileDevice& file);
/// Makes a folder that only this user can enter, unless it exists.
void makePrivateFolder(const QString& path);

/// Windows cannot replace a file while another program has it open. A virus scanner or a web server soon closes it, so
/// this waits for a moment. False if the file is still held then.
bool waitUntilReplaceable(const QString& path);

/// The default folder of the journals.
QString userDataFolder();

} // namespace beetledeck
