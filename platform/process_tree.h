#pragma once

#include <QStringList>

class QProcess;

// A process tree is a program with all its descendants, including those that have left its process group or lost their
// parent.
namespace beetledeck {

/// Starts the program. The QProcess runs a supervisor, which has the program as its child. The supervisor exits with
/// the program's status once the whole tree is gone. It kills the tree if the program ends without terminateTree(), and
/// when the thread that started the process ends for any reason.
void startTree(QProcess& process, const QString& program, const QStringList& arguments);

/// These send SIGTERM or SIGKILL to the whole tree, without waiting. They do nothing unless the process is running.
void terminateTree(const QProcess& process);
void killTree(const QProcess& process);

/// Makes the process start without a controlling terminal. Call it before starting the process.
void detachFromTerminal(QProcess& process);

} // namespace beetledeck
