#include "platform/resources.h"

#include <fcntl.h>
#include <malloc.h>
#include <sys/resource.h>

namespace beetledeck {

bool raiseOpenFileLimit()
{
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur == limit.rlim_max)
        return false;
    limit.rlim_cur = limit.rlim_max;
    return ::setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

int spareOpenFiles(int wanted)
{
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    int spare = 0;
    for (rlim_t descriptor = 0; descriptor < limit.rlim_cur && spare < wanted; ++descriptor)
        spare += ::fcntl(static_cast<int>(descriptor), F_GETFD) < 0 ? 1 : 0;
    return spare < wanted && raiseOpenFileLimit() ? spareOpenFiles(wanted) : spare;
}

void returnFreedMemory()
{
#ifdef __GLIBC__
    // Unless it is set, glibc raises this threshold to the largest block freed so far. Each thread then keeps as much
    // memory as it has ever used at once.
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
#endif
}

} // namespace beetledeck
