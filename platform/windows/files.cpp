#include "platform/files.h"

#include "platform/windows/handle.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileDevice>

#include <io.h>
#include <sddl.h>

namespace beetledeck {
namespace {

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE handleOf(const QFileDevice& file)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as an integer
    return reinterpret_cast<HANDLE>(::_get_osfhandle(file.handle()));
}

std::wstring nativePath(const QString& path)
{
    return QDir::toNativeSeparators(path).toStdWString();
}

using LocalMemory = std::unique_ptr<void, decltype(&::LocalFree)>;

/// Full access for this user and for nobody else. It inherits nothing, and a folder's files inherit it.
LocalMemory ownerOnlyDescriptor()
{
    struct {
        TOKEN_USER token;
        BYTE room[SECURITY_MAX_SID_SIZE];
    } user{};
    HANDLE token = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &token);
    const Handle tokenOwner(token);
    DWORD size = 0;
    wchar_t* id = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (::GetTokenInformation(token, TokenUser, &user, sizeof user, &size) &&
        ::ConvertSidToStringSidW(user.token.User.Sid, &id)) {
        const LocalMemory idOwner(id, ::LocalFree);
        const std::wstring text = L"D:P(A;OICI;FA;;;" + std::wstring(id) + L')';
        ::ConvertStringSecurityDescriptorToSecurityDescriptorW(text.c_str(), SDDL_REVISION_1, &descriptor, nullptr);
    }
    return {descriptor, ::LocalFree};
}

} // namespace

bool tryLockFile(const QFileDevice& file, FileLock kind)
{
    // Nobody else can read a locked byte, so the one that is locked lies far beyond the content.
    OVERLAPPED place{};
    place.OffsetHigh = 1;
    const DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (kind == FileLock::Exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    return ::LockFileEx(handleOf(file), flags, 0, 1, 0, &place) || ::GetLastError() != ERROR_LOCK_VIOLATION;
}

bool syncFile(const QFileDevice& file)
{
    return ::FlushFileBuffers(handleOf(file)) || ::GetLastError() == ERROR_INVALID_FUNCTION;
}

bool restrictToOwner(QFileDevice& file)
{
    DWORD features = 0;
    if (::GetVolumeInformationByHandleW(handleOf(file), nullptr, 0, nullptr, nullptr, &features, nullptr, 0) &&
        (features & FILE_PERSISTENT_ACLS) == 0)
        return true;
    const Handle writable = owned(::ReOpenFile(handleOf(file), READ_CONTROL | WRITE_DAC, shareAll, 0));
    const LocalMemory descriptor = ownerOnlyDescriptor();
    return writable && descriptor &&
           ::SetKernelObjectSecurity(writable.get(), DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION,
                                     descriptor.get());
}

void makePrivateFolder(const QString& path)
{
    const LocalMemory descriptor = ownerOnlyDescriptor();
    SECURITY_ATTRIBUTES attributes{sizeof attributes, descriptor.get(), FALSE};
    if (descriptor)
        ::CreateDirectoryW(nativePath(path).c_str(), &attributes);
}

bool waitUntilReplaceable(const QString& path)
{
    const std::wstring name = nativePath(path);
    for (const QDeadlineTimer deadline(std::chrono::milliseconds(300));; ::Sleep(10)) {
        if (owned(::CreateFileW(name.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr)) ||
            ::GetLastError() != ERROR_SHARING_VIOLATION)
            return true;
        if (deadline.hasExpired())
            return false;
    }
}

QString userDataFolder()
{
    // Unlike QStandardPaths, this follows the variable, as XDG_DATA_HOME is followed on Linux.
    return QDir(qEnvironmentVariable("LOCALAPPDATA", QDir::homePath())).filePath(QCoreApplication::applicationName());
}

} // namespace beetledeck
