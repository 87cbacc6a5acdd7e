#include "tests/support/system.h"

#include <QProcess>
#include <QTcpSocket>

#include <sys/resource.h>
#include <sys/socket.h>

#include <csignal>

namespace beetledeck::test {

void startStoppable(QProcess& process, const QString& program, const QStringList& arguments)
{
    process.start(program, arguments);
}

void askToStop(QProcess& process)
{
    process.terminate();
}

void interrupt(QProcess& process)
{
    if (process.state() == QProcess::Running)
        ::kill(static_cast<pid_t>(process.processId()), SIGINT);
}

void setSuspended(const QProcess& process, bool isSuspended)
{
    if (process.state() == QProcess::Running)
        ::kill(static_cast<pid_t>(process.processId()), isSuspended ? SIGSTOP : SIGCONT);
}

bool isAlive(qint64 process)
{
    // A zombie, which nobody may be there to reap, has no program.
    return QFile::exists(QString("/proc/%1/exe").arg(process));
}

bool isOwnerOnly(const QString& path)
{
    const QFile::Permissions others = QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
    return (QFile::permissions(path) & (others | QFile::ReadOwner)) == QFile::ReadOwner;
}

bool setLimit(qint64 process, Limit limit, qint64 most)
{
    if (process == QCoreApplication::applicationPid())
        std::signal(SIGXFSZ, most == unlimited ? SIG_DFL : SIG_IGN);
    const auto soft = static_cast<rlim_t>(most);
    // A limit on size can be lifted again. One on open files is made hard, or the program would lift it.
    const rlimit values{soft, limit == Limit::FileBytes ? RLIM_INFINITY : soft};
    return ::prlimit(static_cast<pid_t>(process), limit == Limit::FileBytes ? RLIMIT_FSIZE : RLIMIT_NOFILE, &values,
                     nullptr) == 0;
}

void closeSendingSide(QTcpSocket& socket)
{
    ::shutdown(static_cast<int>(socket.socketDescriptor()), SHUT_WR);
}

void resetConnection(QTcpSocket& socket)
{
    const linger reset{.l_onoff = 1};
    ::setsockopt(static_cast<int>(socket.socketDescriptor()), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    socket.abort();
}

bool breakConnection(qintptr descriptor)
{
    const sockaddr nowhere{AF_UNSPEC};
    return ::connect(static_cast<int>(descriptor), &nowhere, sizeof nowhere) == 0;
}

} // namespace beetledeck::test
