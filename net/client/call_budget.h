#pragma once

namespace beetledeck::net {

/// Counts a team's calls in a turn, over all its connections, so that the server's limit is never passed.
class CallBudget {
public:
    CallBudget(int limit, int operatorReserve);

    /// `carried` is the number of calls sent so near the end of the last turn that the server may count them in the new
    /// one.
    void beginTurn(int carried);
    void spend() { ++m_used; }
    /// Lowers the limit, because the server refused a call after granting only this many in the turn.
    void learnLimit(int granted);
    /// Leaves no calls in this turn, whatever we have counted, because the server has said that they are used up.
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
