#include "games/jigsaw/model/state.h"

#include <QObject>

namespace beetledeck::jigsaw {

void State::applyDirective(const Command& directive)
{
    const Grid grid = m_round.grid;
    if (directive.is(handOverVerb)) {
        m_board.handOverTable();
    } else if (directive.is(verb::hold) || directive.is(verb::resume)) {
        m_queueIsHeld = directive.is(verb::hold);
    } else if (directive.is(verb::lay)) {
        lay(laidTilesOf(directive, grid));
    } else if (directive.is(verb::take)) {
        m_board.take(tilesOf(directive, grid));
    } else if (directive.is(verb::drop)) {
        drop(placementsOf(directive, grid));
    } else if (directive.is(verb::unpin)) {
        m_board.unpin(tileOf(directive, grid));
    } else if (directive.is(verb::requeue)) {
        m_board.requeue(tileOf(directive, grid), directive.arguments[2] - 1);
    } else if (const Placement placement = placementOf(directive, grid); !m_board.isFree(placement)) {
        throw refusal(Error::AlreadyPlaced);
    } else if (directive.is(verb::pin)) {
        m_board.pin({placement, directive.arguments.size() > 5 ? directive.arguments[5] : 0});
    } else {
        m_board.setRejected(placement, directive.is(verb::reject));
    }
}

void State::lay(const std::vector<LaidTile>& tiles)
{
    if (!std::ranges::all_of(tiles, [&](const LaidTile& laid) { return m_board.table().contains(laid.spot); }))
        throw refusal(Error::OffTable);
    if (!m_board.table().hasRoomFor(tiles))
        throw refusal(Error::SpotTaken);
    m_board.lay(tiles);
}

void State::drop(std::vector<Placement> placements)
{
    // A rival may have placed some of the tiles while the operator was dragging them.
    std::erase_if(placements, [&](const Placement& placement) { return !m_board.isFree(placement); });
    if (placements.empty())
        throw refusal(Error::AlreadyPlaced);
    m_board.drop(placements);
}

std::optional<OrderResult> State::resultOf(const Command& command, int turn) const
{
    const bool guesses = command.is(verb::guess);
    if (!guesses && !command.is(verb::pin) && !command.is(verb::drop))
        return std::nullopt;
    // A pin is guessed in some later turn, so the result is the first later verdict on any of the command's tiles.
    for (auto later = m_recentVerdicts.lower_bound(turn); later != m_recentVerdicts.end(); ++later) {
        const auto& [judgedTurn, verdict] = *later;
        if (guesses && judgedTurn != turn)
            break;
        const bool judged = mentions(command, verdict.placement, verdict.grid);
        if (judged && command.is(verb::drop)) {
            const bool wrong = verdict.kind == Verdict::Kind::Wrong;
            return OrderResult{!wrong, wrong ? QObject::tr("its first tile was wrong")
                                             : QObject::tr("its first tile was right")};
        }
        if (judged)
            return verdict.result();
        if (guesses)
            return OrderResult{false, QObject::tr("replaced by a later guess")};
    }
    return std::nullopt;
}

} // namespace beetledeck::jigsaw
