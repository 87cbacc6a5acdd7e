#pragma once

#include "games/common/dispatcher.h"
#include "games/common/task.h"
#include "net/client/session.h"

namespace beetledeck {

struct RelayConfig {
    QString address = "127.0.0.1";
    quint16 port = 0;
    int takeoverTurns = 5;
};

struct SeatConfig {
    ServerKind kind;
    net::Endpoint endpoint;
    Settings settings; ///< the pilot's
    QString archives;
    Mode mode = Mode::Autopilot;
    bool resumesMode = false; ///< the journal's last mode outranks `mode`
    int operatorReserve = 0;  ///< calls a turn that the pilot may not use
    std::optional<int> turns;
    std::optional<net::Time> contestEnd;
    std::uint64_t seed = 1;
    QString journal;         ///< its path; empty for none
    bool isNewWorld = false; ///< any journal there is known to be of another
    RelayConfig relay;
};

QString journalPath(const QString& stateDir, const QString& server);

} // namespace beetledeck
