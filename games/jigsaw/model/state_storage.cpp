#include "games/common/state_archive.h"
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
    // The password is not stored, because the next INFO reply gives it again.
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
    archive.field("holds", m_queueIsHeld);
    archive.field("nextGrid", m_nextGrid);
    archive.field("recentVerdicts", m_recentVerdicts);
    archive.field("summary", m_summary);
    archive.field("lastSummary", m_lastSummary);
}

bool State::isContradictedBy(const Exchange& query) const
{
    if (query.command.is(verb::info)) {
        const Round round = readInfo(query.reply);
        return round.name == m_round.name && round.grid != m_round.grid;
    }
    if (query.command.is(verb::changes) && !query.command.arguments.empty() &&
        m_readTurns.contains(query.command.arguments[0]))
        return contradictsKnownChanges(query.command.arguments[0], query.reply);
    return (query.command.is(verb::turn) && net::readCount(query.reply) < m_reportedTurn) ||
           (query.command.is(verb::points) && net::readReal(net::lineAt(query.reply, 0)) < m_score);
}

bool State::contradictsKnownChanges(int turn, const Reply& reply) const
{
    if (readChangesRound(reply) != m_round.name)
        return true;
    const std::vector<Change> placed = readChanges(reply, m_round.grid).placed;
    const auto isKnown = [&](const Change& change) {
        const Confirmation* known = m_board.confirmation(change.placement.tile);
        return known && known->placement == change.placement;
    };
    return !std::ranges::all_of(placed, isKnown) ||
           std::ranges::count(m_board.confirmed(), turn, &Confirmation::turn) > std::ssize(placed);
}

} // namespace beetledeck::jigsaw
