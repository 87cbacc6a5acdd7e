#pragma once

#include <QByteArray>

#include <ctime>

namespace beetledeck::test {

/// While it lives, local time skips from 02:00 to 03:00 on the last Sunday of March, such as 2031-03-30.
class CentralEuropeanTime {
public:
    CentralEuropeanTime() { use("CET-1CEST,M3.5.0,M10.5.0/3"); }
    ~CentralEuropeanTime() { use(m_before); }
    Q_DISABLE_COPY_MOVE(CentralEuropeanTime)

private:
    static void use(const QByteArray& zone)
    {
        if (zone.isEmpty())
            qunsetenv("TZ");
        else
            qputenv("TZ", zone);
        tzset();
    }

    QByteArray m_before = qgetenv("TZ");
};

} // namespace beetledeck::test
