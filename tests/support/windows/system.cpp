#include "tests/support/system.h"

#include "platform/process_tree.h"
#include "platform/windows/handle.h"

#include <QProcess>
#include <QTcpSocket>

#include <aclapi.h>
#include <tlhelp32.h>
#include <winsock2.h>

namespace beetledeck::test {

void startStoppable(QProcess& process, const QString& program, const QStringList& arguments)
{
    detachFromTerminal(process);
    process.start(program, arguments);
}

void askToStop(QProcess& process)
{
    terminateTree(process);
}

void interrupt(QProcess& process)
{
    terminateTree(process);
}

void setSuspended(const QProcess& process, bool isSuspended)
{
    const Handle threads = owned(::CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0));
    THREADENTRY32 entry{.dwSize = sizeof entry};
    for (bool found = ::Thread32First(threads.get(), &entry); found; found = ::Thread32Next(threads.get(), &entry)) {
        if (entry.th32OwnerProcessID == process.processId()) {
            const Handle thread = owned(::OpenThread(THREAD_SUSPEND_RESUME, FALSE, entry.th32ThreadID));
            (isSuspended ? ::SuspendThread : ::ResumeThread)(thread.get());
        }
    }
}

bool isAlive(qint64 process)
{
    const Handle handle = owned(::OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
    return handle && ::WaitForSingleObject(handle.get(), 0) == WAIT_TIMEOUT;
}

bool isOwnerOnly(const QString& path)
{
    PACL entries = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (::GetNamedSecurityInfoW(path.toStdWString().c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                                nullptr, &entries, nullptr, &descriptor) != ERROR_SUCCESS)
        return false;
    int users = 0;
    void* entry = nullptr;
    for (DWORD index = 0; entries && ::GetAce(entries, index, &entry); ++index) {
        // Wine adds the system's own account to every list.
        auto* rule = static_cast<ACCESS_ALLOWED_ACE*>(entry);
        if (rule->Header.AceType == ACCESS_ALLOWED_ACE_TYPE && !::IsWellKnownSid(&rule->SidStart, WinLocalSystemSid))
            ++users;
    }
    ::LocalFree(descriptor);
    return users == 1;
}

bool setLimit(qint64 /*process*/, Limit /*limit*/, qint64 /*most*/)
{
    return false;
}

void closeSendingSide(QTcpSocket& socket)
{
    ::shutdown(socket.socketDescriptor(), SD_SEND);
}

void resetConnection(QTcpSocket& socket)
{
    const linger reset{.l_onoff = 1};
    ::setsockopt(socket.socketDescriptor(), SOL_SOCKET, SO_LINGER, reinterpret_cast<const char*>(&reset), sizeof reset);
    socket.abort();
}

bool breakConnection(qintptr descriptor)
{
    return ::shutdown(descriptor, SD_SEND) == 0;
}

} // namespace beetledeck::test
