#include "client/turn/turn_cycle.h"

#include <algorithm>
#include <utility>

namespace beetledeck {
namespace {

/// As shares of the usable part of a turn. The rest allows for jitter.
constexpr double botsShare = 0.6;
constexpr double thinkingShare = 0.8;
constexpr double latestWaitShare = 0.92;
/// As shares of a whole turn.
constexpr double slowRoundTrip = 0.05;
constexpr double leastUsableShare = 0.1;
constexpr net::Seconds longestPlanInPause{5};
constexpr int mostRefusedWaits = 3;

} // namespace

int TurnCycle::join(net::Time now)
{
    int ended = 0;
    if (!std::exchange(m_everJoined, true) || m_paused)
        m_clock.begin(now, false);
    else
        ended = m_clock.catchUp(now);
    m_phase = Phase::Acting;
    m_justJoined = true;
    m_refusedWaits = 0;
    m_deadline = m_clock.end() - m_clock.length() + thinkingShare * usableLength();
    allowAMoment(now);
    return ended;
}

void TurnCycle::park(net::Time end)
{
    if (!m_paused)
        m_clock.announceEnd(end);
}

bool TurnCycle::retryWait()
{
    m_phase = Phase::Acting;
    return ++m_refusedWaits <= mostRefusedWaits;
}

void TurnCycle::reopen(net::Time now)
{
    if (!waits())
        return;
    m_phase = Phase::Reopened;
    allowAMoment(now);
}

void TurnCycle::release(net::Time now)
{
    m_clock.begin(now, true);
    m_phase = Phase::Acting;
    m_justJoined = false;
    m_refusedWaits = 0;
    m_deadline = now + thinkingShare * usableLength();
}

void TurnCycle::setPace(net::Time now, net::Seconds turnLength, bool paused)
{
    m_paused = paused;
    m_clock.setLength(turnLength);
    m_clock.begin(now, false);
    m_deadline = now + thinkingShare * usableLength();
}

net::Time TurnCycle::botsDeadline() const
{
    return m_deadline - (thinkingShare - botsShare) * usableLength();
}

net::Time TurnCycle::pilotsLimit(net::Time now) const
{
    return m_paused ? now + longestPlanInPause
                    : std::max(m_deadline, now) + (latestWaitShare - thinkingShare) * usableLength();
}

bool TurnCycle::isLinkSlow() const
{
    return m_roundTrip > slowRoundTrip * m_clock.length();
}

net::Seconds TurnCycle::usableLength() const
{
    return std::max(m_clock.length() - m_roundTrip, leastUsableShare * m_clock.length());
}

void TurnCycle::allowAMoment(net::Time now)
{
    m_deadline = std::max(m_deadline, now + (1 - thinkingShare) * usableLength());
}

} // namespace beetledeck
