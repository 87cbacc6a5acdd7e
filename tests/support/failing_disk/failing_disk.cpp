// Preloaded into a program, this makes its disk fail. It counts the calls that write, sync or rename a regular file.
// Those numbered from FAIL_FROM to FAIL_TO fail as on a full disk, and the first of them says so on standard error.

#include <dlfcn.h>
#include <sys/stat.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

namespace {

long numberIn(const char* variable)
{
    const char* text = std::getenv(variable);
    return text ? std::strtol(text, nullptr, 10) : 0;
}

bool failsNow()
{
    static const long first = numberIn("FAIL_FROM");
    static const long last = numberIn("FAIL_TO");
    static std::atomic<long> calls;
    const long call = ++calls;
    if (call == first)
        std::fputs("<the disk fails>\n", stderr);
    return call >= first && call <= last;
}

bool isRegularFile(int descriptor)
{
    struct stat status = {};
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

template <class Result, class... Arguments>
Result callUnlessFailing(const char* name, bool counts, Arguments... arguments)
{
    if (counts && failsNow()) {
        errno = ENOSPC;
        return -1;
    }
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

// Each takes the place of the C library's function that its label names.
ssize_t failingWrite(int file, const void* data, size_t size) __asm__("write");
ssize_t failingPositionedWrite(int file, const void* data, size_t size, off64_t offset) __asm__("pwrite64");
int failingSync(int file) __asm__("fsync");
int failingDataSync(int file) __asm__("fdatasync");
int failingRename(const char* from, const char* to) __asm__("rename");

ssize_t failingWrite(int file, const void* data, size_t size)
{
    return callUnlessFailing<ssize_t>("write", isRegularFile(file), file, data, size);
}

ssize_t failingPositionedWrite(int file, const void* data, size_t size, off64_t offset)
{
    return callUnlessFailing<ssize_t>("pwrite64", isRegularFile(file), file, data, size, offset);
}

// A sync that does not fail is skipped. No test cuts the power, and waiting for the disk would take minutes.
int failingSync(int file)
{
    errno = ENOSPC;
    return isRegularFile(file) && failsNow() ? -1 : 0;
}

int failingDataSync(int file)
{
    return failingSync(file);
}

int failingRename(const char* from, const char* to)
{
    return callUnlessFailing<int>("rename", true, from, to);
}
