#include "net/client/call_budget.h"

#include <algorithm>

namespace beetledeck::net {
namespace {

// One WAIT, and another in case the connection drops while it waits.
constexpr int keptForWait = 2;
constexpr int lowestLearnedLimit = 6;
constexpr int fullTurnsBeforeProbing = 200;

} // namespace

CallBudget::CallBudget(int limit, int operatorReserve)
    : m_statedLimit(limit), m_limit(limit), m_operatorReserve(operatorReserve)
{
}

void CallBudget::beginTurn(int carried)
{
    // The limit may have seemed lower only because a team-mate was making calls too, so it is raised again in time.
    // That is safe: if it is too high, the call that fails is the WAIT, and forced waiting has the same effect.
    if (m_limit < m_statedLimit && leftForPilot() == 0 && ++m_fullTurns > fullTurnsBeforeProbing)
        ++m_limit;
    m_used = carried;
    m_exhausted = false;
}

void CallBudget::learnLimit(int granted)
{
    m_limit = std::min(m_limit, std::max(granted, lowestLearnedLimit));
    m_fullTurns = 0;
}

int CallBudget::leftForOperator() const
{
    return m_exhausted ? 0 : std::max(m_limit - keptForWait - m_used, 0);
}

int CallBudget::leftForPilot() const
{
    return m_exhausted ? 0 : std::max(pilotShare() - m_used, 0);
}

int CallBudget::pilotShare() const
{
    return std::max(m_limit - keptForWait - std::min(m_operatorReserve, m_limit / 8), 0);
}

} // namespace beetledeck::net
