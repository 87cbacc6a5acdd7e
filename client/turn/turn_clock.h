#pragma once

#include "net/clock.h"

#include <optional>
#include <vector>

namespace beetledeck {

/// Estimates when the server's turn ends. No command reports the length, but WAITING gives it away.
class TurnClock {
public:
    explicit TurnClock(net::Seconds length) : m_length(length) {}

    /// `exact` if the server has just said that a turn began.
    void begin(net::Time now, bool exact);
    void announceEnd(net::Time end);
    /// Moves on to the turn that `now` lies in, and returns how many have ended.
    int catchUp(net::Time now);
    void setLength(net::Seconds length);

    bool exact() const { return m_exact; }
    /// The length has been seen often enough to be believed over the profile's.
    bool measured() const { return m_measured.size() >= remembered; }
    net::Seconds length() const { return m_length; }
    net::Time end() const { return m_end; }
    /// This turn included. Empty once that time is well past: a contest may outlive its announced end.
    std::optional<int> turnsUntil(net::Time time) const;

private:
    static constexpr std::size_t remembered = 5;

    net::Seconds m_length;
    net::Time m_start;
    net::Time m_end;
    bool m_exact = false;
    std::vector<net::Seconds> m_measured;
};

} // namespace beetledeck
