#include "client/link/sleep_watch.h"

namespace beetledeck {
namespace {

constexpr net::Seconds afterTurnEnd{0.5};
/// A client may stand still for a stuck pilot, but never this long.
constexpr net::Seconds shortestSleep{1.5};

} // namespace

SleepWatch::SleepWatch(net::Clock& clock, std::function<void()> onWaking)
    : m_clock(clock), m_onWaking(std::move(onWaking)), m_alarm(clock.makeAlarm([this] {
          if (!check())
              stop();
      }))
{
}

void SleepWatch::watch(net::Time turnEnd)
{
    m_due = std::max(turnEnd, m_clock.now()) + afterTurnEnd;
    m_alarm->start(*m_due - m_clock.now());
}

void SleepWatch::stop()
{
    m_due.reset();
    m_alarm->stop();
}

bool SleepWatch::check()
{
    if (!m_due || m_clock.now() - *m_due < shortestSleep)
        return false;
    stop();
    m_onWaking();
    return true;
}

} // namespace beetledeck
