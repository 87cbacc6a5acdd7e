#pragma once

#include "net/clock.h"

#include <optional>

namespace beetledeck {

/// Notices that this process stood still across a turn's end, as when a laptop sleeps. It sets an alarm for the turn's
/// end, which then rings late. If only the server is late, the alarm rings on time.
class SleepWatch {
public:
    SleepWatch(net::Clock& clock, std::function<void()> onWaking);

    void watch(net::Time turnEnd);
    void stop();
    /// Calls `onWaking`, and returns true, if the alarm is long overdue. After a sleep, data may arrive before it
    /// rings.
    bool check();

private:
    net::Clock& m_clock;
    std::function<void()> m_onWaking;
    std::unique_ptr<net::Alarm> m_alarm;
    std::optional<net::Time> m_due;
};

} // namespace beetledeck
