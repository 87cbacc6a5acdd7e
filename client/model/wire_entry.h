#pragma once

#include "games/common/exchange.h"

namespace beetledeck {

struct LocalExchange;

/// An exchange, shortened for reading.
struct WireEntry {
    int turn = 0;
    Origin origin = Origin::Routine;
    bool failed = false;
    QString command;
    QString reply;

    static WireEntry of(const Exchange& exchange);
    static WireEntry of(const LocalExchange& local);
};

} // namespace beetledeck
