#include "games/jigsaw/pilot/misses.h"

namespace beetledeck::jigsaw {

std::vector<Placement> Misses::believed(const State& state, const Solution* solution)
{
    const Board& board = state.board();
    const int unknown = state.round().grid.size() - static_cast<int>(board.confirmed().size());
    const int unseen = unknown - state.tilesLeft();
    std::vector<Placement> misses = board.refuted();
    std::erase_if(misses, [&](const Placement& miss) {
        const Confirmation* placed = board.confirmation(miss.tile);
        return placed && placed->placement == miss;
    });
    // Until a tile is confirmed, the solver needs every miss to find the picture's orientation.
    if (unseen <= 0 || !solution || board.confirmed().empty())
        return misses;

    std::vector<std::pair<float, Placement>> invalidated;
    for (const Placement& miss : misses)
        if (const Proposal& proposal = (*solution)[miss.tile.value]; proposal.placement == miss && board.isFree(miss))
            invalidated.emplace_back(proposal.confidence, miss);
    std::ranges::sort(invalidated, std::greater());
    const double shareUnseen = static_cast<double>(unseen) / unknown;
    for (int rank = 0; rank < std::ssize(invalidated); ++rank)
        if (const auto [confidence, miss] = invalidated[rank];
            rank >= unseen || 1 - confidence > confidence * shareUnseen)
            m_believed.insert(miss);
    std::erase_if(misses, [&](const Placement& miss) { return !m_believed.contains(miss); });
    return misses;
}

} // namespace beetledeck::jigsaw
