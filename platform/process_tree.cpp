#include "platform/process_tree.h"

#include <QDir>
#include <QProcess>
#include <QThread>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>
#include <optional>
#include <string_view>

namespace beetledeck {
namespace {

constexpr char supervisorName[] = "bot-supervisor";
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
    // All signals have been blocked since before the exec, so none is lost.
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

/// The supervisor is the running executable, started again under another name. It takes over before main(), so that
/// any program which links this can launch bots, with no second executable to install and find.
[[gnu::constructor]] void superviseIfAsked(int count, char** words)
{
    if (count == 2 && std::string_view(words[0]) == supervisorName)
        runSupervisor(QByteArray(words[1]).toInt());
}

/// Runs between QProcess's vfork and its exec, so it may not allocate or lock. It returns only in the process that is
/// to be the program.
void forkSupervisor(pid_t owner)
{
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::sigprocmask(SIG_SETMASK, &all, &before);
    std::signal(SIGCHLD, SIG_DFL);
    ::setsid();
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::prctl(PR_SET_PDEATHSIG, killRequest);

    std::array<int, 2> supervisorPipe{};
    const pid_t program = ::getppid() == owner && ::pipe(supervisorPipe.data()) == 0 ? ::_Fork() : -1;
    if (program > 0) {
        std::array<char, 16> digits{};
        std::to_chars(digits.data(), &digits.back(), program);
        ::dup2(supervisorPipe[1], STDIN_FILENO);
        ::closefrom(STDERR_FILENO + 1);
        ::execl("/proc/self/exe", supervisorName, digits.data(), nullptr);
    }
    if (program != 0) {
        constexpr std::string_view message = "Beetledeck could not start its supervisor for the bot\n";
        [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, message.data(), message.size());
        ::_exit(EXIT_FAILURE);
    }
    // If the supervisor itself is killed, its end of the pipe closes, and the kernel kills the program's process group.
    ::setsid();
    ::fcntl(supervisorPipe[0], F_SETOWN, -::getpid());
    ::fcntl(supervisorPipe[0], F_SETSIG, SIGKILL);
    ::fcntl(supervisorPipe[0], F_SETFL, O_ASYNC);
    ::close(supervisorPipe[1]);
    // Beetledeck ignores these signals, and the program must not inherit that.
    for (const int number : {SIGPIPE, SIGXFSZ})
        std::signal(number, SIG_DFL);
    ::sigprocmask(SIG_SETMASK, &before, nullptr);
}

void signalSupervisor(const QProcess& process, int number)
{
    if (process.state() == QProcess::Running)
        ::kill(static_cast<pid_t>(process.processId()), number);
}

} // namespace

void superviseTree(QProcess& process)
{
    process.setChildProcessModifier([owner = ::getpid()] { forkSupervisor(owner); });
}

void terminateTree(const QProcess& process)
{
    signalSupervisor(process, SIGTERM);
}

void killTree(const QProcess& process)
{
    signalSupervisor(process, killRequest);
}

void detachFromTerminal(QProcess& process)
{
    process.setChildProcessModifier([] { ::setsid(); });
}

} // namespace beetledeck
