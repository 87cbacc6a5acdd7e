#include "platform/open_files.h"

#include <fcntl.h>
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

} // namespace beetledeck
