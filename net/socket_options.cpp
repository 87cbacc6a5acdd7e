#include "net/socket_options.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace beetledeck::net {

void setSocketOptions(qintptr descriptor)
{
    const auto set = [descriptor](int level, int option, int value) {
        ::setsockopt(static_cast<int>(descriptor), level, option, &value, sizeof value);
    };
    set(IPPROTO_TCP, TCP_NODELAY, 1);
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
    // The system's default is to send the first probe after two hours.
    constexpr int secondsBeforeProbing = 10;
    constexpr int secondsBetweenProbes = 5;
    constexpr int probes = 4;
    set(IPPROTO_TCP, TCP_KEEPIDLE, secondsBeforeProbing);
    set(IPPROTO_TCP, TCP_KEEPINTVL, secondsBetweenProbes);
    set(IPPROTO_TCP, TCP_KEEPCNT, probes);
}

} // namespace beetledeck::net
