#include "net/clock.h"

#include "platform/uptime.h"

#include <QTimer>

namespace beetledeck::net {
namespace {

class TimerAlarm : public Alarm {
public:
    explicit TimerAlarm(std::function<void()> onTimeout)
    {
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout(std::move(onTimeout));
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
    /// It must run on while the computer sleeps, because the server's turns do.
    Time now() const override { return Time(uptime()); }

    std::unique_ptr<Alarm> makeAlarm(std::function<void()> onTimeout) override
    {
        return std::make_unique<TimerAlarm>(std::move(onTimeout));
    }
};

} // namespace

Clock& systemClock()
{
    static SystemClock clock;
    return clock;
}

} // namespace beetledeck::net
