#include "games/jigsaw/model/state.h"

namespace beetledeck::jigsaw {

void State::archive(StateArchive& archive)
{
    // Not the password: INFO tells it again.
    archive(m_turn, m_score, m_due, m_reportedTurn, m_countsTurns, m_phase, m_round.name, m_round.grid, m_nextRoundName,
            m_board, m_tilesLeft, m_guesses, m_readTurns, m_oldestTurn, m_verdicts, m_hitRate);
}

qint64 State::layout() const
{
    return layoutOf<State, Confirmation, Pin, Guess>(1);
}

bool State::isContradictedBy(const Exchange& query) const
{
    return (query.command.is(verb::turn) && net::readCount(query.reply) < m_reportedTurn) ||
           (query.command.is(verb::points) && net::readReal(net::lineAt(query.reply, 0)) < m_score);
}

} // namespace beetledeck::jigsaw
