#include "games/jigsaw/pilot/miss_filter.h"

namespace beetledeck::jigsaw {

std::vector<Placement> MissFilter::wrongGuesses(const State& state, const Solution* solution)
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

    std::vector<std::pair<float, Placement>> suspects;
    for (const Placement& miss : misses)
        if (const Proposal& proposal = (*solution)[miss.tile.value]; proposal.placement == miss && board.isFree(miss))
            suspects.emplace_back(proposal.confidence, miss);
    std::ranges::sort(suspects, std::greater());
    const double shareUnseen = static_cast<double>(unseen) / unknown;
    for (int rank = 0; rank < std::ssize(suspects); ++rank)
        if (const auto [confidence, miss] = suspects[rank]; rank >= unseen || 1 - confidence > confidence * shareUnseen)
            m_knownWrong.insert(miss);
    std::erase_if(misses, [&](const Placement& miss) { return !m_knownWrong.contains(miss); });
    return misses;
}

} // namespace beetledeck::jigsaw
