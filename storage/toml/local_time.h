#pragma once

#include <QDateTime>

namespace beetledeck {

/// The moment at which the local clocks show this date and time. Throws BadInput if daylight saving skips it.
QDateTime localDateTime(QDate date, QTime time);
/// The same moment with its offset from UTC spelled out, so that it means the same in any time zone and at any season.
QDateTime withOffset(const QDateTime& moment);

} // namespace beetledeck
