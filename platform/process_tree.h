#pragma once

#include <QStringList>

class QProcess;

// A process tree is a program with all its descendants, including those that have left its process group or lost their
// parent. On Linux a supervisor process watches it, and on Windows it is a job object.
namespace beetledeck {

/// Starts the program. The tree is killed when the program ends, and when we end for any reason. On Linux, after
/// terminateTree(), the QProcess finishes only once the whole tree has ended by itself or is killed.
void startTree(QProcess& process, const QString& program, const QStringList& arguments);

/// Right after startTree(): whether it failed for want of pipes or processes, which is not the program's fault.
bool lackedResourcesToStart(const QProcess& process);

/// Asks the whole tree to end, with SIGTERM or on Windows with Ctrl+Break. It does not wait, and does nothing unless
/// the process is running.
void terminateTree(const QProcess& process);
void killTree(const QProcess& process);

/// What killed a process that crashed, such as "signal 11" or "exception 0xC0000005", given its QProcess's exit code.
QString causeOfCrash(int exitCode);

/// Makes the process start without our terminal, and without a window. Call it before starting the process.
void detachFromTerminal(QProcess& process);

/// The command that runs Python 3 here.
QString pythonCommand();
/// The folders on the PATH, and on Windows those into which 7-Zip and WinRAR install themselves.
QStringList unpackerFolders();

} // namespace beetledeck
