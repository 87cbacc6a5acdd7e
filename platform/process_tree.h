#pragma once

class QProcess;

// A program with all its descendants, including those that have left its process group or lost their parent.
namespace beetledeck {

/// Call it before starting the process. The QProcess then runs a supervisor, which has the program as its child and
/// ends with the program's status, once the whole tree is gone. The supervisor kills the tree when the program ends
/// unasked, and when the thread that started it ends, however it ends.
void superviseTree(QProcess& process);

/// Sends SIGTERM to the whole tree. Neither of these waits; both do nothing unless the process has started.
void terminateTree(const QProcess& process);
void killTree(const QProcess& process);

} // namespace beetledeck
