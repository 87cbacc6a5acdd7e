#include "platform/open_files.h"

#include <fcntl.h>
#include <sys/resource.h>

namespace beetledeck {

int spareOpenFiles(int wanted)
{
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    int spare = 0;
    for (rlim_t descriptor = 0; descriptor < limit.rlim_cur && spare < wanted; ++descriptor)
        spare += ::fcntl(static_cast<int>(descriptor), F_GETFD) < 0 ? 1 : 0;
    if (spare == wanted || limit.rlim_cur == limit.rlim_max)
        return spare;
    limit.rlim_cur = limit.rlim_max;
    return ::setrlimit(RLIMIT_NOFILE, &limit) == 0 ? spareOpenFiles(wanted) : spare;
}

} // namespace beetledeck
