#include "storage/toml/local_time.h"

#include "base/bad_input.h"

#include <QObject>

namespace beetledeck {

QDateTime localDateTime(QDate date, QTime time)
{
    QDateTime moment(date, time);
    // Some versions of Qt call a skipped time invalid, and others move it past the gap.
    if (!moment.isValid() || moment.time() != time) {
        throw BadInput(QObject::tr("There is no %1 on %2 in this time zone, because the clocks go forward for "
                                   "daylight saving. Choose an earlier or a later time.")
                           .arg(time.toString("HH:mm"), date.toString(Qt::ISODate)));
    }
    return moment;
}

QDateTime withOffset(const QDateTime& moment)
{
    return moment.toOffsetFromUtc(moment.offsetFromUtc());
}

} // namespace beetledeck
