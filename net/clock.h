#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace beetledeck::net {

using Seconds = std::chrono::duration<double>;
using Time = std::chrono::time_point<std::chrono::steady_clock, Seconds>;

/// A single-shot timer. It calls its function in the thread that made it.
class Alarm {
public:
    virtual ~Alarm() = default;
    /// Replaces any earlier start.
    virtual void start(Seconds delay) = 0;
    virtual void stop() = 0;
};

/// The source of all time that matters to a game, so that tests can supply their own. Any thread may use it.
class Clock {
public:
    virtual ~Clock() = default;
    virtual Time now() const = 0;
    virtual std::unique_ptr<Alarm> makeAlarm(std::function<void()> onTimeout) = 0;
};

Clock& systemClock();

} // namespace beetledeck::net
