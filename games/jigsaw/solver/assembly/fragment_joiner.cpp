#include "games/jigsaw/solver/assembly/assembly.h"

#include <tuple>

namespace beetledeck::jigsaw {
namespace {

struct Fragment {
    std::vector<int> tiles;
    Extent box;
    std::vector<Piece> map; ///< the piece at each spot of the box, row by row

    int index(Spot p) const { return (p.y - box.low.y) * box.width() + p.x - box.low.x; }
    Piece at(Spot p) const { return box.contains(p) ? map[index(p)] : Piece(); }
};

/// The motion that attaches the smaller of two fragments (the guest) to the larger (the host).
struct Join {
    int host = 0;
    int guest = 0;
    Motion motion;

    friend auto operator<=>(const Join&, const Join&) = default;
};

struct Vote {
    Join join;
    int side = 0;
    int partner = 0;
    double odds = 0; ///< the odds that the join is right
};

struct VoteTally {
    std::vector<Vote> votes;    ///< sorted, so that the votes for one join are adjacent
    std::vector<double> totals; ///< for each side, the summed odds of all its possible joins
};

class FragmentJoiner {
public:
    FragmentJoiner(const Seams& seams, bool keepsToFrame, Random& random)
        : m_seams(seams), m_keepsToFrame(keepsToFrame), m_random(random), m_fragments(seams.grid().size()),
          m_owners(seams.grid().size()), m_places(seams.grid().size())
    {
        for (int tile = 0; tile < seams.grid().size(); ++tile)
            isolate(tile, tile);
        setExtraBonus(0);
    }

    void setExtraBonus(float extraBonus) { m_seamBonus = assemblyTuning.join.seamBonus + m_crowding + extraBonus; }

    /// Joins the 2x2 blocks whose four seams all fit well, which seldom happens by chance.
    void joinLoops()
    {
        constexpr float leastFit = assemblyTuning.join.leastLoopFit;
        const auto clockwise = [](int side) { return (side & ~3) | ((side + 1) & 3); };
        std::vector<std::pair<float, std::array<int, 4>>> loops;
        std::array<int, 4> exits{};
        const auto extend = [&](const auto& self, int length, float fit) -> void {
            for (const auto [entry, seamFit] : m_seams.candidates(exits[length - 1])) {
                if (fit + seamFit < leastFit)
                    break;
                if (length == 4 && clockwise(entry) == exits[0]) {
                    loops.emplace_back(fit + seamFit - m_random.real(), exits);
                } else if (length < 4 && entry / 4 > exits[0] / 4) {
                    exits[length] = clockwise(entry);
                    self(self, length + 1, fit + seamFit);
                }
            }
        };
        for (exits[0] = 0; exits[0] < 4 * m_seams.grid().size(); ++exits[0])
            extend(extend, 1, 0);
        std::ranges::sort(loops, std::greater());
        for (const auto& [fit, sides] : loops)
            for (int corner = 0; corner < 3; ++corner)
                tryJoin(sides[corner], (sides[corner + 1] & ~3) | ((sides[corner + 1] - 1) & 3), leastFit);
    }

    /// Joins the good 2x2 blocks of an earlier layout. Local search finds some that are on no shortlist.
    void joinSquares(const Layout& layout)
    {
        const float leastFit = assemblyTuning.join.leastSquareFit - m_crowding;
        std::vector<std::pair<float, int>> squares;
        for (int cell = 0; cell < layout.size(); ++cell) {
            const int right = layout.neighbour(cell, 1);
            const int below = layout.neighbour(cell, 2);
            if (right != Layout::nowhere && below != Layout::nowhere)
                squares.emplace_back(
                    layout.seam(cell, 1) + layout.seam(cell, 2) + layout.seam(right, 2) + layout.seam(below, 1), cell);
        }
        std::ranges::sort(squares, std::greater());
        for (const auto& [fit, corner] : squares) {
            if (fit < leastFit)
                break;
            for (int cell = corner, direction = 1; direction < 4; ++direction) {
                const int next = layout.neighbour(cell, direction);
                tryJoin(layout.at(cell).side(direction), layout.at(next).side(opposite(direction)), fit);
                cell = next;
            }
        }
    }

    /// Makes the joins that take, on average, at least `leastShare` of the odds at their sides. Returns how many.
    int joinClearWinners(float leastShare)
    {
        const auto [votes, totals] = tallyVotes();
        // Even a join with no competitors must be likely enough by itself.
        const double leastOdds = leastShare * std::exp(4 * leastShare - 3);
        std::vector<std::tuple<double, int, int>> winners;
        for (std::size_t first = 0, next = 0; first < votes.size(); first = next) {
            const double odds = votes[first].odds;
            double share = 0;
            for (; next < votes.size() && votes[next].join == votes[first].join; ++next)
                share += odds / std::max(totals[votes[next].side], totals[votes[next].partner]);
            if (share >= leastShare * static_cast<double>(next - first) && odds >= leastOdds)
                winners.emplace_back(std::log(odds) + m_random.real(), votes[first].side, votes[first].partner);
        }
        std::ranges::sort(winners, std::greater());
        int joined = 0;
        for (const auto& [rank, side, partner] : winners)
            joined += tryJoin(side, partner, std::min(rank - 2, 0.0));
        return joined;
    }

    /// Detaches tiles with little support from their neighbours: a wrong tile on the border blocks the right join.
    void detachWeakTiles()
    {
        for (Fragment& fragment : m_fragments) {
            if (std::ssize(fragment.tiles) < assemblyTuning.join.smallestToDetach)
                continue;
            std::vector<int> weak;
            for (const int tile : fragment.tiles)
                if (support(fragment, m_places[tile]) < assemblyTuning.join.seamBonus)
                    weak.push_back(tile);
            if (weak.empty() || weak.size() == fragment.tiles.size())
                continue;
            for (const int tile : weak) {
                isolate(tile, m_spare.back());
                m_spare.pop_back();
            }
            std::erase_if(fragment.tiles, [&](int tile) { return &m_fragments[m_owners[tile]] != &fragment; });
            Extent box{m_places[fragment.tiles.front()].spot, m_places[fragment.tiles.front()].spot};
            for (const int tile : fragment.tiles)
                box = box.with(m_places[tile].spot);
            remap(fragment, box);
        }
    }

    std::vector<PlacedPiece> largest() const
    {
        std::vector<PlacedPiece> pieces;
        for (const int tile :
             std::ranges::max_element(m_fragments, {}, [](const Fragment& f) { return f.tiles.size(); })->tiles)
            pieces.push_back(m_places[tile]);
        return pieces;
    }

private:
    static constexpr float impossible = -1e4F;

    /// Each open side votes for the joins that its best open candidates imply.
    VoteTally tallyVotes() const
    {
        constexpr double mostEvidence = 300; // a cap, so that sums of odds do not overflow a double
        std::vector<Vote> votes;
        std::vector<double> totals(4 * m_seams.grid().size());
        for (int side = 0; side < std::ssize(totals); ++side) {
            if (!isOpen(side))
                continue;
            double unlisted = 1;
            int left = assemblyTuning.join.votesPerSide;
            for (const auto [partner, fit] : m_seams.candidates(side)) {
                if (left == 0 || fit < assemblyTuning.join.leastVotingFit)
                    break;
                unlisted -= std::exp(fit);
                if (isOpen(partner) && m_owners[side / 4] != m_owners[partner / 4]) {
                    votes.push_back({joinAt(side, partner), side, partner});
                    --left;
                }
            }
            totals[side] = std::max(unlisted, assemblyTuning.join.leastUnlistedOdds);
        }
        std::ranges::sort(votes, {}, [](const Vote& vote) { return std::tie(vote.join, vote.side); });
        for (std::size_t index = 0; index < votes.size(); ++index) {
            Vote& vote = votes[index];
            const bool same = index > 0 && votes[index - 1].join == vote.join;
            vote.odds = same ? votes[index - 1].odds : std::exp(std::min<double>(evidence(vote.join), mostEvidence));
            totals[vote.side] += vote.odds;
        }
        return {std::move(votes), std::move(totals)};
    }

    void isolate(int tile, int fragment)
    {
        m_places[tile] = {Piece::of(tile, 0), {}};
        m_owners[tile] = fragment;
        m_fragments[fragment] = {{tile}, {}, {m_places[tile].piece}};
    }

    void remap(Fragment& fragment, Extent box) const
    {
        fragment.box = box;
        fragment.map.assign(box.width() * box.height(), Piece());
        for (const int tile : fragment.tiles)
            fragment.map[fragment.index(m_places[tile].spot)] = m_places[tile].piece;
    }

    /// The log-odds of the seams that a piece would form with a fragment.
    float support(const Fragment& fragment, PlacedPiece placed) const
    {
        const float floor = assemblyTuning.join.worstSeam - m_crowding;
        float sum = 0;
        for (int direction = 0; direction < 4; ++direction)
            if (const Piece next = fragment.at(placed.spot.step(direction)))
                sum += std::max(m_seams.fit(placed.piece.side(direction), next.side(opposite(direction))), floor) +
                       m_seamBonus;
        return sum;
    }

    int directionOf(int side) const { return (side + m_places[side / 4].piece.turns()) & 3; }
    Spot beyond(int side) const { return m_places[side / 4].spot.step(directionOf(side)); }
    bool isOpen(int side) const { return !m_fragments[m_owners[side / 4]].at(beyond(side)); }

    Join joinAt(int side, int partner) const
    {
        const auto rank = [&](int of) {
            return std::pair(m_fragments[m_owners[of / 4]].tiles.size(), m_owners[of / 4]);
        };
        if (rank(side) < rank(partner))
            std::swap(side, partner);
        const auto [piece, spot] = m_places[partner / 4];
        return {m_owners[side / 4], m_owners[partner / 4],
                Motion::taking(piece, spot, Piece::showing(partner, opposite(directionOf(side))), beyond(side))};
    }

    Extent boxAfter(const Join& join) const
    {
        const Extent& guest = m_fragments[join.guest].box;
        return m_fragments[join.host].box.with(join.motion(guest.low)).with(join.motion(guest.high));
    }

    bool hasRoomFor(const Extent& box) const
    {
        constexpr int slack = 1; // for a stray tile beyond the frame
        const int width = box.width() - slack;
        const int height = box.height() - slack;
        const Grid grid = m_seams.grid();
        if (!m_keepsToFrame)
            return width * height <= 2 * grid.size();
        return (width <= grid.columns && height <= grid.rows) ||
               (m_seams.allowsTurns(1) && height <= grid.columns && width <= grid.rows);
    }

    /// The log-odds of a join, from all the seams that it would close.
    float evidence(const Join& join) const
    {
        const Fragment& host = m_fragments[join.host];
        const Fragment& guest = m_fragments[join.guest];
        if (!hasRoomFor(boxAfter(join)))
            return impossible;

        const int mostOverlaps =
            std::min<int>(guest.tiles.size() / assemblyTuning.join.tilesPerOverlap, assemblyTuning.join.mostOverlaps);
        int overlaps = 0;
        for (const int tile : guest.tiles)
            if (host.at(join.motion(m_places[tile].spot)) && ++overlaps > mostOverlaps)
                return impossible;
        float sum = -m_seamBonus - assemblyTuning.join.overlapCost * overlaps;
        for (const int tile : guest.tiles) {
            const Spot spot = join.motion(m_places[tile].spot);
            if (!host.at(spot))
                sum += support(host, {m_places[tile].piece.turned(join.motion.turns), spot});
        }
        return sum;
    }

    bool tryJoin(int side, int partner, float leastEvidence)
    {
        if (m_owners[side / 4] == m_owners[partner / 4] || !isOpen(side) || !isOpen(partner))
            return false;
        const Join join = joinAt(side, partner);
        if (evidence(join) < leastEvidence)
            return false;

        Fragment& host = m_fragments[join.host];
        if (const Extent box = boxAfter(join); box.width() > host.box.width() || box.height() > host.box.height())
            remap(host, box);
        const Fragment guest = std::exchange(m_fragments[join.guest], {});
        m_spare.push_back(join.guest);
        for (const int tile : guest.tiles) {
            const PlacedPiece moved{m_places[tile].piece.turned(join.motion.turns), join.motion(m_places[tile].spot)};
            if (host.at(moved.spot)) {
                isolate(tile, m_spare.back());
                m_spare.pop_back();
                continue;
            }
            m_places[tile] = moved;
            m_owners[tile] = join.host;
            host.tiles.push_back(tile);
            host.map[host.index(moved.spot)] = moved.piece;
        }
        return true;
    }

    const Seams& m_seams;
    bool m_keepsToFrame;
    Random& m_random;
    /// How much the thresholds on fits are relaxed, because all fits are lower where more tiles compete.
    float m_crowding = std::max(std::log(m_seams.grid().size() / assemblyTuning.join.uncrowdedTiles), 0.F);
    float m_seamBonus = 0; ///< turns a seam's fit into evidence
    std::vector<Fragment> m_fragments;
    std::vector<int> m_spare;  ///< numbers of fragments that joins have emptied
    std::vector<int> m_owners; ///< for each tile, the number of its fragment
    std::vector<PlacedPiece> m_places;
};

void joinByLevels(FragmentJoiner& joiner, int count, Stage stage)
{
    const auto& levels = assemblyTuning.join.levels;
    for (int level = 0; level < count; ++level) {
        joiner.setExtraBonus(levels[level].extraBonus);
        if (level >= assemblyTuning.join.firstDetachingLevel)
            joiner.detachWeakTiles();
        for (int round = 0; round < assemblyTuning.join.mostRounds; ++round) {
            stage.report(static_cast<double>(level) / count);
            if (joiner.joinClearWinners(levels[level].share) == 0)
                break;
        }
    }
}

} // namespace

std::vector<PlacedPiece> largestFragment(const Seams& seams, const Layout* earlier, Random& random, Stage stage)
{
    FragmentJoiner joiner(seams, true, random);
    if (earlier != nullptr)
        joiner.joinSquares(*earlier);
    else
        joiner.joinLoops();
    joinByLevels(joiner, std::ssize(assemblyTuning.join.levels), stage);
    return joiner.largest();
}

std::vector<PlacedPiece> largestFreeFragment(const Seams& seams, Random& random, Stage stage)
{
    FragmentJoiner joiner(seams, false, random);
    joiner.joinLoops();
    joinByLevels(joiner, assemblyTuning.shape.joinLevels, stage);
    return joiner.largest();
}

} // namespace beetledeck::jigsaw
