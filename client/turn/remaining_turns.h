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
    /// The server's answer to TURNS_LEFT.
    void report(std::optional<int> turns) { m_reported = turns; }

    /// As many as --turns asked for.
    bool allArePlayed() const { return m_config.turns && m_played >= *m_config.turns; }
    /// `turn` is the state's.
    bool isLastOfContest(int turn) const { return ofContest(turn) == 1; }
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
        const int left = m_config.contestTurns ? m_reported.value_or(*m_config.contestTurns - turn) : 0;
        return left > 0 ? std::optional(left) : std::nullopt;
    }

    const ClientConfig& m_config;
    int m_played = 0;
    std::optional<int> m_reported;
};

} // namespace beetledeck
