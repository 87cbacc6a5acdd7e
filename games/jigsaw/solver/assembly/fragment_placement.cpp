#include "games/jigsaw/solver/assembly/assembly.h"

#include <map>

namespace beetledeck::jigsaw {
namespace {

class FragmentPlacer {
public:
    FragmentPlacer(const Layout& layout, const TableFragment& fragment)
        : m_layout(layout), m_fragment(fragment), m_extent(Extent::of(fragment))
    {
    }

    bool isFixed(const LaidTile& laid) const { return m_layout.isFixed(m_layout.cellOf(laid.tile.value)); }

    /// The motions that move tiles of the fragment to where the layout has them. The one shared by most tiles is first.
    std::vector<Motion> votedMotions(bool ofFixedTiles) const
    {
        std::map<Motion, int> votes;
        for (const LaidTile& laid : m_fragment) {
            const int cell = m_layout.cellOf(laid.tile.value);
            if (isFixed(laid) == ofFixedTiles)
                ++votes[Motion::taking(Piece::of(laid.tile.value, laid.turns), laid.spot, m_layout.at(cell),
                                       m_layout.spot(cell))];
        }
        std::vector<Motion> motions;
        motions.reserve(votes.size());
        for (const auto& [motion, count] : votes)
            motions.push_back(motion);
        std::ranges::stable_sort(motions, std::greater(), [&](Motion motion) { return votes[motion]; });
        return motions;
    }

    /// The motion closest to `wanted` at which every tile fits. Another rotation is used only if necessary.
    std::optional<Motion> nearestWhole(Motion wanted) const
    {
        if (fitsWhole(wanted))
            return wanted;
        const Spot goal = cornerAfter(wanted);
        for (const int moreTurns : {0, 2, 1, 3}) {
            const int turns = (wanted.turns + moreTurns) & 3;
            const Spot corner = cornerAfter({turns, {}});
            std::optional<std::pair<int, Motion>> best;
            for (int cell = 0; cell < m_layout.size(); ++cell) {
                const Spot spot = m_layout.spot(cell);
                const int distance = std::abs(spot.x - goal.x) + std::abs(spot.y - goal.y);
                const Motion motion{turns, spot - corner};
                if ((!best || distance < best->first) && fitsWhole(motion))
                    best = {distance, motion};
            }
            if (best)
                return best->second;
        }
        return std::nullopt;
    }

    std::vector<Placement> placements(Motion motion) const
    {
        std::vector<Placement> placements;
        for (const LaidTile& laid : m_fragment)
            if (const auto placement = placementAfter(laid, motion))
                placements.push_back(*placement);
        return placements;
    }

private:
    std::optional<Placement> placementAfter(const LaidTile& laid, Motion motion) const
    {
        const Piece piece = Piece::of(laid.tile.value, laid.turns + motion.turns);
        const int cell = m_layout.cellAt(motion(laid.spot));
        if (cell == Layout::nowhere || isFixed(laid) || m_layout.isFixed(cell) || m_layout.penalty(piece, cell) > 0)
            return std::nullopt;
        return Placement{laid.tile, Cell(cell), piece.turns()};
    }

    bool fitsWhole(Motion motion) const
    {
        return std::ranges::all_of(m_fragment,
                                   [&](const LaidTile& laid) { return placementAfter(laid, motion).has_value(); });
    }

    /// The top left of the fragment's box.
    Spot cornerAfter(Motion motion) const
    {
        const Spot first = motion(m_extent.low);
        const Spot second = motion(m_extent.high);
        return {std::min(first.x, second.x), std::min(first.y, second.y)};
    }

    const Layout& m_layout;
    const TableFragment& m_fragment;
    Extent m_extent;
};

} // namespace

std::vector<std::pair<int, int>> joinsOf(const std::vector<TableFragment>& fragments)
{
    std::vector<std::pair<int, int>> joins;
    for (const TableFragment& fragment : fragments) {
        std::map<Spot, LaidTile> bySpot;
        for (const LaidTile& laid : fragment)
            bySpot[laid.spot] = laid;
        for (const LaidTile& laid : fragment) {
            for (const Direction direction : {Direction::Right, Direction::Down})
                if (const auto next = bySpot.find(laid.spot.step(direction)); next != bySpot.end())
                    joins.emplace_back(std::minmax({Seams::number(sideFacing(laid, direction)),
                                                    Seams::number(sideFacing(next->second, turned(direction, 2)))}));
        }
    }
    return joins;
}

std::vector<std::vector<Placement>> placesFor(const Layout& layout, const TableFragment& fragment, int most)
{
    const FragmentPlacer placer(layout, fragment);
    if (const std::vector<Motion> anchored = placer.votedMotions(true); !anchored.empty())
        return {placer.placements(anchored.front())};

    std::vector<Motion> wanted = placer.votedMotions(false);
    wanted.resize(std::min<std::size_t>(wanted.size(), most));
    std::vector<std::vector<Placement>> places;
    for (const Motion motion : wanted) {
        std::vector<Placement> place = placer.placements(placer.nearestWhole(motion).value_or(motion));
        if (std::ranges::find(places, place) == places.end())
            places.push_back(std::move(place));
    }
    return places;
}

} // namespace beetledeck::jigsaw
