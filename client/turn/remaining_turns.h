#pragma once

#include "client/model/config.h"
#include "client/turn/turn_clock.h"

namespace beetledeck {

/// How many turns a client has left, by --turns, by the contest's end time, or by the contest's length in turns.
class RemainingTurns {
public:
    /// The config must outlive it.
    explicit RemainingTurns(const ClientConfig& config) : m_config(config) {}

    void beginTurn(int elapsed)
    {
        m_played += elapsed;
        if (m_reported)
            *m_reported -= elapsed;
    }
    /// Only a contest that is known to have an end is asked for TURNS_LEFT.
    bool isWorthAsking() const { return m_config.contestTurns || m_config.contestEnd || m_reported; }
    /// The server's answer to TURNS_LEFT; empty if it refused.
    void report(std::optional<int> turns)
    {
        constexpr int mostTurnsBetweenReports = 50;
        m_reported = turns;
        if (turns)
            m_askAgainAt = std::max(*turns * 3 / 4, *turns - mostTurnsBetweenReports);
    }
    /// The host may move the end, and a client that is late with WAIT misses a turn unawares. So it asks again, more
    /// often as the end nears.
    bool isReportDue() const { return m_reported && *m_reported <= m_askAgainAt; }

    /// As many as --turns asked for.
    bool allArePlayed() const { return m_config.turns && m_played >= *m_config.turns; }
    /// The server may hang up for good now. The count allows for turns that we missed. `turn` is the state's.
    bool isAtEndOfContest(int turn) const
    {
        return (m_config.contestTurns || m_reported) && ofContest(turn).value_or(0) <= 3;
    }
    /// The contest has gone on well past the profile's end time, or the server says that it will. Only a fresh report
    /// counts, because a pause uses up time but no turns.
    bool outlastsEndTime(const TurnClock& clock, bool hasJustReported) const
    {
        constexpr net::Seconds tolerance{60};
        const int turnsAhead = hasJustReported ? m_reported.value_or(0) : 0;
        return m_config.contestEnd &&
               clock.end() + (turnsAhead - 1) * clock.length() > *m_config.contestEnd + tolerance;
    }
    /// This turn included. Empty if no end is known, or it is past: a contest may outlive its announced end.
    std::optional<int> count(int turn, const TurnClock& clock) const
    {
        if (m_config.turns)
            return std::max(*m_config.turns - m_played, 0);
        const std::optional<int> byTime = m_config.contestEnd ? clock.turnsUntil(*m_config.contestEnd) : std::nullopt;
        const std::optional<int> byCount = ofContest(turn);
        return byTime && byCount ? std::min(byTime, byCount) : std::max(byTime, byCount);
    }

private:
    std::optional<int> ofContest(int turn) const
    {
        const int left = m_reported.value_or(m_config.contestTurns ? *m_config.contestTurns - turn : 0);
        return left > 0 ? std::optional(left) : std::nullopt;
    }

    const ClientConfig& m_config;
    int m_played = 0;
    std::optional<int> m_reported;
    int m_askAgainAt = 0;
};

} // namespace beetledeck
