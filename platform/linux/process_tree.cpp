#include "platform/process_tree.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QThread>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <optional>
#include <string_view>

namespace beetledeck {
namespace {

constexpr char supervisorName[] = "bot-supervisor";
constexpr char supervisorFlag[] = "--supervise-bot";
constexpr int killRequest = SIGUSR1;

void signalDescendants(int number)
{
    QMultiHash<pid_t, pid_t> children;
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::NoSort)) {
        QFile file("/proc/" + process + "/stat");
        if (!file.open(QIODevice::ReadOnly))
            continue;
        // It reads "PID (NAME) STATE PARENT ...", and the name may hold any character.
        const QByteArray status = file.readAll();
        children.insert(status.mid(status.lastIndexOf(')') + 1).split(' ').value(2).toInt(), process.toInt());
    }
    for (QList<pid_t> pending = children.values(::getpid()); !pending.isEmpty();) {
        const pid_t process = pending.takeFirst();
        pending << children.values(process);
        children.remove(process);
        ::kill(process, number);
    }
}

/// Collects the children that have ended, and notes the program's status. False once no child is left.
bool reapChildren(pid_t program, std::optional<int>& programStatus)
{
    for (;;) {
        int status = 0;
        const pid_t child = ::waitpid(-1, &status, WNOHANG);
        if (child <= 0)
            return child == 0;
        if (child == program)
            programStatus = status;
    }
}

[[noreturn]] void endWithStatus(std::optional<int> status)
{
    if (status && WIFEXITED(*status))
        ::_exit(WEXITSTATUS(*status));
    const int number = status ? WTERMSIG(*status) : SIGKILL;
    // A crash of the program must not leave a core dump of the supervisor.
    ::prctl(PR_SET_DUMPABLE, 0);
    std::signal(number, SIG_DFL);
    sigset_t others;
    ::sigfillset(&others);
    ::sigdelset(&others, number);
    ::sigprocmask(SIG_SETMASK, &others, nullptr);
    ::kill(::getpid(), number);
    ::_exit(EXIT_FAILURE);
}

[[noreturn]] void runSupervisor(pid_t program)
{
    ::prctl(PR_SET_NAME, supervisorName);
    // They were blocked before the program was started, so none is lost.
    sigset_t blocked;
    ::sigfillset(&blocked);
    std::optional<int> status;
    // After SIGTERM a wrapper script may end at once, while the program that it started is still saving.
    bool terminating = false;
    for (int number = 0; number != killRequest && reapChildren(program, status) && (terminating || !status);) {
        number = ::sigwaitinfo(&blocked, nullptr);
        if (number == SIGTERM && !std::exchange(terminating, true))
            signalDescendants(SIGTERM);
    }
    // Killing is repeated, because a process may fork meanwhile. The rounds are limited, because a process that belongs
    // to another user cannot be killed at all.
    constexpr int mostRounds = 500;
    for (int round = 0; round < mostRounds && reapChildren(program, status); ++round) {
        signalDescendants(SIGKILL);
        QThread::msleep(2);
    }
    endWithStatus(status);
}

/// Runs the program in a child process, in a session of its own, and returns that child's id.
pid_t startProgram(char** words, const sigset_t& signalMask)
{
    std::array<int, 2> lifeline{};
    const pid_t child = ::pipe(lifeline.data()) == 0 ? ::fork() : -1;
    if (child > 0)
        return child;
    if (child == 0) {
        // If the supervisor itself is killed, its end of the pipe closes, and the kernel kills this process group.
        ::setsid();
        ::fcntl(lifeline[0], F_SETOWN, -::getpid());
        ::fcntl(lifeline[0], F_SETSIG, SIGKILL);
        ::fcntl(lifeline[0], F_SETFL, O_ASYNC);
        ::close(lifeline[1]);
        // We ignore these, and the program would inherit that.
        for (const int number : {SIGPIPE, SIGXFSZ})
            std::signal(number, SIG_DFL);
        ::sigprocmask(SIG_SETMASK, &signalMask, nullptr);
        ::execvp(words[0], words);
    }
    constexpr int cannotExecute = 127;
    std::perror(words[0]);
    ::_exit(cannotExecute);
}

/// The supervisor is the running executable, started again with a flag, the owner's process id and the command. It
/// takes over before main(), so that any program which links this can launch bots, with no second executable to
/// install.
[[gnu::constructor]] void superviseIfAsked(int count, char** words)
{
    if (count < 4 || std::string_view(words[1]) != supervisorFlag)
        return;
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::sigprocmask(SIG_SETMASK, &all, &before);
    std::signal(SIGCHLD, SIG_DFL);
    ::setsid();
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::prctl(PR_SET_PDEATHSIG, killRequest);
    // The owner may have died before that took effect.
    if (::getppid() != QByteArray(words[2]).toInt())
        ::_exit(EXIT_FAILURE);
    runSupervisor(startProgram(words + 3, before));
}

void signalSupervisor(const QProcess& process, int number)
{
    if (process.state() == QProcess::Running)
        ::kill(static_cast<pid_t>(process.processId()), number);
}

} // namespace

void startTree(QProcess& process, const QString& program, const QStringList& arguments)
{
    // QProcess's child modifier cannot do this: in Qt 6.4 it runs in our memory, on a stack of a few kilobytes.
    const QFileInfo file(program.contains('/') ? program : QStandardPaths::findExecutable(program));
    if (file.isFile() && file.isExecutable())
        process.start("/proc/self/exe", QStringList{supervisorFlag, QString::number(::getpid()), program} + arguments);
    else
        process.start(program, arguments); // it fails, and says why
}

bool lackedResourcesToStart(const QProcess& process)
{
    // QProcess fails at once if it gets no pipes or cannot fork. A program that cannot be run is reported later.
    return process.state() == QProcess::NotRunning;
}

void terminateTree(const QProcess& process)
{
    signalSupervisor(process, SIGTERM);
}

void killTree(const QProcess& process)
{
    signalSupervisor(process, killRequest);
}

QString causeOfCrash(int exitCode)
{
    return QObject::tr("signal %1").arg(exitCode);
}

void detachFromTerminal(QProcess& process)
{
    process.setChildProcessModifier([] { ::setsid(); });
}

QString pythonCommand()
{
    return "python3";
}

QStringList unpackerFolders()
{
    return qEnvironmentVariable("PATH").split(':', Qt::SkipEmptyParts);
}

} // namespace beetledeck
