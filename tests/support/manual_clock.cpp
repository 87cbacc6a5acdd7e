#include "tests/support/manual_clock.h"

#include <QObject>

#include <optional>

namespace beetledeck::test {

class ManualClock::ManualAlarm : public net::Alarm {
public:
    ManualAlarm(ManualClock& clock, std::function<void()> ring) : m_clock(clock), m_ring(std::move(ring))
    {
        const std::scoped_lock lock(m_clock.m_mutex);
        m_clock.m_alarms.insert(this);
    }

    ~ManualAlarm() override
    {
        const std::scoped_lock lock(m_clock.m_mutex);
        m_clock.m_alarms.erase(this);
    }

    void start(net::Seconds delay) override
    {
        const std::scoped_lock lock(m_clock.m_mutex);
        m_due = m_clock.m_now + delay;
        check();
    }

    void stop() override
    {
        const std::scoped_lock lock(m_clock.m_mutex);
        m_due.reset();
    }

    void check()
    {
        if (isDue())
            QMetaObject::invokeMethod(&m_context, [this] { ringIfDue(); }, Qt::QueuedConnection);
    }

private:
    bool isDue() const
    {
        const std::scoped_lock lock(m_clock.m_mutex);
        return m_due && *m_due <= m_clock.m_now;
    }

    void ringIfDue()
    {
        if (isDue()) {
            stop();
            m_ring();
        }
    }

    ManualClock& m_clock;
    std::function<void()> m_ring;
    std::optional<net::Time> m_due;
    QObject m_context;
};

net::Time ManualClock::now() const
{
    const std::scoped_lock lock(m_mutex);
    return m_now;
}

std::unique_ptr<net::Alarm> ManualClock::makeAlarm(std::function<void()> ring)
{
    return std::make_unique<ManualAlarm>(*this, std::move(ring));
}

void ManualClock::advance(double seconds)
{
    const std::scoped_lock lock(m_mutex);
    m_now += net::Seconds(seconds);
    for (ManualAlarm* alarm : m_alarms)
        alarm->check();
}

} // namespace beetledeck::test
