#include "client/turn/turn_clock.h"

#include <algorithm>

namespace beetledeck {

void TurnClock::begin(net::Time now, bool exact)
{
    m_start = now;
    m_end = now + m_length;
    m_exact = exact;
}

void TurnClock::announceEnd(net::Time end)
{
    m_end = end;
    if (!m_exact)
        return;
    // The median is used, because a WAIT that arrived a turn late would be measured as a turn of double length.
    m_measured.push_back(end - m_start);
    if (m_measured.size() > remembered)
        m_measured.erase(m_measured.begin());
    std::vector<net::Seconds> sorted = m_measured;
    std::ranges::sort(sorted);
    m_length = std::max(sorted[(sorted.size() - 1) / 2], net::Seconds(0.001));
}

int TurnClock::catchUp(net::Time now)
{
    if (now < m_end)
        return 0;
    const int ended = 1 + static_cast<int>((now - m_end) / m_length);
    begin(m_end + (ended - 1) * m_length, false);
    return ended;
}

std::optional<int> TurnClock::turnsUntil(net::Time time) const
{
    const double afterThis = (time - m_end) / m_length;
    return afterThis < -2 ? std::nullopt : std::optional(static_cast<int>(std::clamp(afterThis + 1, 0.0, 1e9)));
}

void TurnClock::setLength(net::Seconds length)
{
    m_length = length;
    m_measured.clear();
    m_exact = false;
}

} // namespace beetledeck
