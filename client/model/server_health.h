#pragma once

#include "client/model/history.h"

namespace beetledeck {

/// Whether a client earns as it should, and if not, why.
struct ServerHealth {
    enum class Level {
        Earning,
        Resting, ///< there are no points to be had, and nothing to do about it
        Slipping,
        Failing
    };

    Level level = Level::Earning;
    QString cause;  ///< two or three words
    QString detail; ///< may be empty

    QString text() const { return detail.isEmpty() ? cause : cause + ": " + detail; }
};

ServerHealth healthOf(const ClientStatus& status, const History& history);
bool isContestOver(const ClientStatus& status);
QString driverName(Driver driver);

} // namespace beetledeck
