#include "games/jigsaw/server/oracle_rival.h"

#include <algorithm>

namespace beetledeck::jigsaw {

Orders OracleRival::plan(const State& state, const PlanContext& /*context*/)
{
    if (!state.fresh() || !m_referee.isOpen())
        return {};
    if (std::exchange(m_round, state.round().name) != state.round().name)
        m_nextTurn = state.turn() + m_random.between(5, 35);
    if (state.turn() < m_nextTurn)
        return {};
    m_nextTurn = state.turn() + 1;
    if (!m_random.chance(m_habits.hitRate))
        return {};
    const std::vector<Placement>& left = m_referee.unplaced();
    const Placement& choice =
        m_habits.inReadingOrder ? *std::ranges::min_element(left, {}, &Placement::cell) : m_random.pick(left);
    return {{placementCommand(verb::guess, choice, state.round().grid)}};
}

} // namespace beetledeck::jigsaw
