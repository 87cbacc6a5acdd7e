#include "net/clock.h"

#include <QTimer>

#include <ctime>

namespace beetledeck::net {
namespace {

class TimerAlarm : public Alarm {
public:
    explicit TimerAlarm(std::function<void()> ring)
    {
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout(std::move(ring));
    }

    void start(Seconds delay) override
    {
        m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(delay, Seconds(0))));
    }
    void stop() override { m_timer.stop(); }

private:
    QTimer m_timer;
};

class SystemClock : public Clock {
public:
    Time now() const override
    {
#ifdef CLOCK_BOOTTIME
        // Unlike the steady clock, it runs on while the computer sleeps, as the server's turns do.
        timespec time{};
        clock_gettime(CLOCK_BOOTTIME, &time);
        return Time(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
#else
        return std::chrono::steady_clock::now();
#endif
    }

    std::unique_ptr<Alarm> makeAlarm(std::function<void()> ring) override
    {
        return std::make_unique<TimerAlarm>(std::move(ring));
    }
};

} // namespace

Clock& systemClock()
{
    static SystemClock clock;
    return clock;
}

} // namespace beetledeck::net
