#include "games/jigsaw/model/state.h"

namespace beetledeck::jigsaw {

void State::archive(StateArchive& archive)
{
    archive.field("turn", m_turn);
    archive.field("score", m_score);
    archive.field("due", m_due);
    archive.field("reportedTurn", m_reportedTurn);
    archive.field("countsTurns", m_countsTurns);
    archive.field("phase", m_phase);
    // Not the password: INFO tells it again.
    archive.field("roundName", m_round.name);
    archive.field("grid", m_round.grid);
    archive.field("nextRoundName", m_nextRoundName);
    if (archive.reads()) {
        const auto [columns, rows] = m_round.grid;
        if (columns < 0 || rows < 0 || qint64{columns} * rows > mostTilesInRound)
            throw std::runtime_error("the stored grid is impossible");
        m_board = Board(m_round.grid);
    }
    archive.field("board", m_board);
    archive.field("tilesLeft", m_tilesLeft);
    archive.field("guesses", m_guesses);
    archive.field("readTurns", m_readTurns);
    archive.field("oldestTurn", m_oldestTurn);
    archive.field("verdicts", m_verdicts);
    archive.field("hitRate", m_hitRate);
    archive.field("holds", m_holds);
    archive.field("nextGrid", m_nextGrid);
    archive.field("recentVerdicts", m_recentVerdicts);
    archive.field("summary", m_summary);
    archive.field("lastSummary", m_lastSummary);
}

bool State::isContradictedBy(const Exchange& query) const
{
    return (query.command.is(verb::turn) && net::readCount(query.reply) < m_reportedTurn) ||
           (query.command.is(verb::points) && net::readReal(net::lineAt(query.reply, 0)) < m_score);
}

} // namespace beetledeck::jigsaw
