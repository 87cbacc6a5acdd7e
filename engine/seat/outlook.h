#pragma once

#include "engine/seat/history.h"

namespace beetledeck {

/// Whether a seat earns as it should, and if not, why.
struct Outlook {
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

Outlook outlookOf(const SeatStatus& status, const History& history);
bool isContestOver(const SeatStatus& status);
QString driverName(Driver driver);

} // namespace beetledeck
