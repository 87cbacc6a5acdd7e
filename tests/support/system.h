#pragma once

#include <QOperatingSystemVersion>
#include <QTest>

class QProcess;
class QTcpSocket;

// What a test must do in another way on each system.
namespace beetledeck::test {

inline constexpr bool onWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// The command for a Python that has Pillow.
QString python();
/// The path of a program of ours, which lies beside the test or in the build's `bin`.
QString builtProgram(const QString& name);
/// Whether Python ends without an error.
bool runPython(const QStringList& arguments);

/// Starts a process so that askToStop() can reach it, and nothing else.
void startStoppable(QProcess& process, const QString& program, const QStringList& arguments);
/// SIGTERM, or Ctrl+Break.
void askToStop(QProcess& process);
/// SIGINT, or Ctrl+Break.
void interrupt(QProcess& process);
void setSuspended(const QProcess& process, bool isSuspended);
bool isAlive(qint64 process);

bool isOwnerOnly(const QString& path);

enum class Limit { FileBytes, OpenFiles };
inline constexpr qint64 unlimited = -1;
/// Limits a running process, and what it starts afterwards. False on Windows, which has no such limits.
bool setLimit(qint64 process, Limit limit, qint64 most);

void closeSendingSide(QTcpSocket& socket);
void resetConnection(QTcpSocket& socket);
/// Ends the connection without the event loop, so any thread may call it.
bool breakConnection(qintptr descriptor);

} // namespace beetledeck::test

#define SKIP_ON_WINDOWS(reason)                                                                                        \
    if (beetledeck::test::onWindows)                                                                                   \
    QSKIP(reason)
#define NEEDS_LIMITS() SKIP_ON_WINDOWS("Windows cannot limit a process's files or memory in this way")
