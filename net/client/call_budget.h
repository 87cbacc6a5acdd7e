#pragma once

namespace beetledeck::net {

/// Counts a team's calls in a turn, over all its connections, so that the server's limit is never passed.
class CallBudget {
public:
    CallBudget(int limit, int operatorReserve);

    /// `carried` calls were sent around the turn's edge, and the server may count them in the new turn.
    void beginTurn(int carried);
    void spend() { ++m_used; }
    /// The server's limit refused a call after granting this many in the turn.
    void learnLimit(int granted);
    /// The server says that this turn's calls are gone, whatever we counted.
    void exhaust() { m_exhausted = true; }

    bool exhausted() const { return m_exhausted; }
    int used() const { return m_used; }
    int limit() const { return m_limit; }
    bool allowsWait() const { return m_used < m_limit; }
    int leftForOperator() const;
    int leftForPilot() const;
    /// What leftForPilot() is as a turn begins.
    int pilotShare() const;

private:
    int m_statedLimit;
    int m_limit;
    int m_operatorReserve;
    int m_used = 0;
    int m_fullTurns = 0;
    bool m_exhausted = false;
};

} // namespace beetledeck::net
