#pragma once

#include "client/model/history.h"
#include "games/common/task.h"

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
    QString cause;            ///< a few words
    QString detail;           ///< may be empty
    std::optional<Loss> loss; ///< set if that is the cause

    QString text() const { return detail.isEmpty() ? cause : cause + ": " + detail; }
};

ServerHealth healthOf(const ClientStatus& status, const History& history, const Task& task);
ServerHealth healthOf(const Loss& loss, const Task& task);
bool isContestOver(const ClientStatus& status);
QString driverName(Driver driver);

} // namespace beetledeck
