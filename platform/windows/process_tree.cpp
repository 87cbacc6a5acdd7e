#include "platform/process_tree.h"

#include "platform/windows/handle.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <vector>

namespace beetledeck {
namespace {

constexpr char interruptFlag[] = "--interrupt-bot";

/// The job object of one start of a QProcess. Windows kills its processes when the handle closes, even if we crash.
class Job : public QObject {
public:
    static constexpr char name[] = "job";

    explicit Job(QProcess& process) : QObject(&process), m_handle(::CreateJobObjectW(nullptr, nullptr))
    {
        setObjectName(name);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        // Without the second flag, a bot that crashes would wait at a dialog and never be restarted.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        ::SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        connect(&process, &QProcess::finished, this, &Job::kill);
    }
    ~Job() override
    {
        if (m_startup.lpAttributeList)
            ::DeleteProcThreadAttributeList(m_startup.lpAttributeList);
    }

    static Job* of(const QProcess& process) { return static_cast<Job*>(process.findChild<QObject*>(name)); }

    /// The process is in the job from its first instruction, so nothing that it starts can escape.
    void adopt(QProcess::CreateProcessArguments* arguments)
    {
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        m_attributes.resize(size);
        m_startup = {*arguments->startupInfo, reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_attributes.data())};
        m_startup.StartupInfo.cb = sizeof m_startup;
        ::InitializeProcThreadAttributeList(m_startup.lpAttributeList, 1, 0, &size);
        ::UpdateProcThreadAttribute(m_startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST,
                                    static_cast<void*>(&m_job), sizeof m_job, nullptr, nullptr);
        arguments->startupInfo = &m_startup.StartupInfo;
        arguments->flags |= EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW;
    }

    void kill() const { ::TerminateJobObject(m_job, EXIT_FAILURE); }

private:
    Handle m_handle;
    HANDLE m_job = m_handle.get();
    std::vector<char> m_attributes;
    STARTUPINFOEXW m_startup{};
};

/// Only a process that shares a tree's hidden terminal can press Ctrl+Break in it, and we cannot leave our own. So the
/// running executable is started again with a flag and the tree's process id. It takes over before main().
[[maybe_unused]] const bool isInterrupter = [] {
    const QStringList words = QProcess::splitCommand(QString::fromWCharArray(::GetCommandLineW()));
    if (words.size() != 3 || words[1] != interruptFlag)
        return false;
    ::FreeConsole();
    // Wine 8 cannot send Ctrl+Break, so Ctrl+C takes its place there.
    const bool isSent = ::AttachConsole(words[2].toULong()) && (::GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, 0) ||
                                                                ::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0));
    ::ExitProcess(isSent ? 0 : 1);
}();

/// A batch file's command line is read by cmd.exe, to which & or % in a login would be an instruction.
QString batchWord(QString word)
{
    if (word.contains(QRegularExpression(R"(\A[\w.:/\\-]+\z)")))
        return word;
    // The empty expansion after each % keeps it from pairing with another.
    return '"' + word.replace('"', "\"\"").replace('%', "%%cd:~,%").remove('\r').remove('\n') + '"';
}

void startBatchFile(QProcess& process, QStringList words)
{
    words.front() = QDir::toNativeSeparators(words.front());
    std::ranges::transform(words, words.begin(), batchWord);
    process.setNativeArguments("/e:on /v:off /d /s /c \"" + words.join(' ') + '"');
    process.start(qEnvironmentVariable("ComSpec"), {});
}

} // namespace

void startTree(QProcess& process, const QString& program, const QStringList& arguments)
{
    delete Job::of(process);
    process.setCreateProcessArgumentsModifier(std::bind_front(&Job::adopt, new Job(process)));
    // Windows has no "#!" line, and its python3 is usually a link to the Store. So both mean the py launcher.
    const QString launcher = QStandardPaths::findExecutable(pythonCommand());
    process.setNativeArguments({});
    if (program.endsWith(".bat", Qt::CaseInsensitive) || program.endsWith(".cmd", Qt::CaseInsensitive))
        startBatchFile(process, QStringList{program} + arguments);
    else if (!launcher.isEmpty() && program.endsWith(".py", Qt::CaseInsensitive))
        process.start(launcher, QStringList{program} + arguments);
    else
        process.start(!launcher.isEmpty() && program == "python3" ? launcher : program, arguments);
}

// Windows does not limit pipes or processes, so a failed start means that the program cannot be run.
bool lackedResourcesToStart(const QProcess& /*process*/)
{
    return false;
}

void terminateTree(const QProcess& process)
{
    if (process.state() != QProcess::Running)
        return;
    QProcess interrupter;
    interrupter.setProgram(QCoreApplication::applicationFilePath());
    interrupter.setArguments({interruptFlag, QString::number(process.processId())});
    interrupter.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
        arguments->flags = CREATE_UNICODE_ENVIRONMENT | DETACHED_PROCESS;
        arguments->inheritHandles = false;
    });
    interrupter.startDetached();
}

void killTree(const QProcess& process)
{
    if (const Job* job = Job::of(process))
        job->kill();
}

QString causeOfCrash(int exitCode)
{
    return QObject::tr("exception 0x%1").arg(QString::number(static_cast<uint>(exitCode), 16).toUpper());
}

void detachFromTerminal(QProcess& process)
{
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= CREATE_NO_WINDOW; });
}

QString pythonCommand()
{
    return "py";
}

QStringList unpackerFolders()
{
    QStringList folders = qEnvironmentVariable("PATH").split(';', Qt::SkipEmptyParts);
    for (const char* variable : {"ProgramFiles", "ProgramFiles(x86)"}) {
        if (const QString programs = qEnvironmentVariable(variable); !programs.isEmpty())
            folders << QDir(programs).filePath("7-Zip") << QDir(programs).filePath("WinRAR");
    }
    return folders;
}

} // namespace beetledeck
