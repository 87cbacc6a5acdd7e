#pragma once

#include "net/clock.h"

#include <mutex>
#include <set>

namespace beetledeck::test {

/// Time that passes only when the test says so. Alarms ring in their own threads, through their event loops.
class ManualClock : public net::Clock {
public:
    net::Time now() const override;
    std::unique_ptr<net::Alarm> makeAlarm(std::function<void()> ring) override;
    void advance(double seconds);

private:
    class ManualAlarm;

    mutable std::recursive_mutex m_mutex;
    net::Time m_now{net::Seconds(1000)};
    std::set<ManualAlarm*> m_alarms;
};

} // namespace beetledeck::test
