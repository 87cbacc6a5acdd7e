#pragma once

#include <QDateTime>

namespace beetledeck {

/// The moment at which the local clocks show this date and time. Throws BadInput if daylight saving skips it.
QDateTime localDateTime(QDate date, QTime time);

} // namespace beetledeck
