#include "games/jigsaw/pilot/hint_finder.h"

#include "games/jigsaw/pilot/tuning.h"
#include "games/jigsaw/solver/assembly/segments.h"

#include <ranges>

namespace beetledeck::jigsaw {
namespace {

/// A solution merged with the board. Every cell is filled, and confirmed, pinned and answered tiles are fixed.
struct TrustedLayout {
    TrustedLayout(const Seams& seams, const Solution& solution, const Board& board);

    Layout layout;
    std::vector<float> trust; ///< by cell: 1 if it is fixed, and otherwise the proposal's relative confidence
};

TrustedLayout::TrustedLayout(const Seams& seams, const Solution& solution, const Board& board)
    : layout(seams), trust(layout.size())
{
    const auto put = [&](const Placement& placement, float confidence, bool fixed) {
        const int cell = placement.cell.value;
        if (layout.at(cell) || layout.cellOf(placement.tile.value) != Layout::nowhere)
            return;
        layout.put(Piece::of(placement), cell);
        layout.setFixed(cell, fixed);
        trust[cell] = confidence;
    };
    for (const Confirmation& confirmation : board.confirmed())
        put(confirmation.placement, 1, true);
    for (const Pin& pin : board.pins())
        put(pin.placement, 1, true);
    for (const Placement& answer : board.answers())
        put(answer, 1, true);
    const float scale = confidenceScale(solution, board);
    for (const auto& [placement, confidence] : solution)
        put(placement, confidence / scale, false);
    // Tiles whose proposed cell was taken by a newer pin or confirmation go into the remaining holes.
    for (int tile = 0, hole = 0; tile < layout.size(); ++tile) {
        for (; layout.cellOf(tile) == Layout::nowhere; ++hole)
            put({Tile(tile), Cell(hole)}, 0, false);
    }
    layout.keep();
}

/// Keeps each tile's likeliest rotation, if it is likely enough to be shown, and sorts them.
std::vector<Fit> likeliestFits(std::vector<Fit> fits)
{
    std::erase_if(fits, [](const Fit& fit) { return fit.chance < hintTuning.leastChance; });
    std::ranges::stable_sort(fits, std::greater(), &Fit::chance);
    std::vector<Fit> kept;
    for (const Fit& fit : fits) {
        if (std::ranges::none_of(kept, [&](const Fit& other) { return other.laid.tile == fit.laid.tile; }))
            kept.push_back(fit);
    }
    return kept;
}

void removeRepeats(std::vector<Piece>& pieces)
{
    std::ranges::sort(pieces);
    pieces.erase(std::ranges::unique(pieces).begin(), pieces.end());
}

class HintFinder {
public:
    HintFinder(const Seams& seams, const Solution& solution, const Board& board)
        : m_solution(solution), m_board(board), m_known(seams, solution, board), m_layout(m_known.layout),
          m_segments(m_layout, hintTuning.groupBond), m_ruledOut(board.ruledOut()),
          m_scale(confidenceScale(solution, board))
    {
    }

    /// The solver's proposal has its confidence, and the other tiles share the rest by how well they fit.
    std::vector<Fit> fitsIn(int cell) const
    {
        std::vector<Fit> fits;
        std::optional<Fit> proposed;
        float total = std::numeric_limits<float>::min();
        for (const Piece piece : piecesFor(cell)) {
            const Placement placement{Tile(piece.tile()), Cell(cell), piece.turns()};
            if (m_ruledOut.contains(placement) || m_board.table().find(placement.tile))
                continue;
            if (const Proposal& proposal = m_solution[piece.tile()]; proposal.placement == placement)
                proposed = {m_layout.grid().laid(placement), proposal.confidence};
            else
                total += fits.emplace_back(Fit{m_layout.grid().laid(placement), odds(piece, cell)}).chance;
        }
        // The seams tell something only if a neighbour is right.
        const float rest = (m_scale - (proposed ? proposed->chance : 0)) * support(cell);
        for (Fit& fit : fits)
            fit.chance = rest * (fit.chance / total);
        if (proposed)
            fits.push_back(*proposed);
        return likeliestFits(std::move(fits));
    }

    /// The loose tiles for a free spot of the table, by their seams with the tiles around it.
    std::vector<Fit> fitsOnTable(Spot spot) const
    {
        std::vector<Piece> pieces;
        std::vector<std::pair<int, int>> facing; // a direction, and the side that faces the spot from there
        for (int direction = 0; direction < 4; ++direction) {
            const LaidTile* next = m_board.table().at(spot.step(direction));
            if (!next)
                continue;
            facing.emplace_back(direction, Piece::of(next->tile.value, next->turns).side(opposite(direction)));
            addPartners(pieces, m_layout.seams().candidates(facing.back().second), direction,
                        hintTuning.partnersOfUnsure);
        }
        removeRepeats(pieces);
        std::vector<Fit> fits;
        for (const Piece piece : pieces) {
            float fit = 0;
            for (const auto& [direction, side] : facing)
                fit += m_layout.seams().fit(side, piece.side(direction)) / static_cast<float>(facing.size());
            if (!m_board.table().find(Tile(piece.tile())))
                fits.push_back({{Tile(piece.tile()), spot, piece.turns()}, std::exp(fit)});
        }
        return likeliestFits(std::move(fits));
    }

    /// Empty if the solver is sure of the cell, or if the board shows nothing there to compare with.
    std::optional<Doubt> doubtAt(int cell, const std::vector<Fit>& fits) const
    {
        if (m_known.trust[cell] >= sureTrust || m_board.table().find(Tile(m_layout.at(cell).tile())))
            return std::nullopt;
        Doubt doubt{Cell(cell)};
        for (const auto& [laid, chance] : fits | std::views::take(candidatesInDoubt)) {
            doubt.candidates.push_back({{laid.tile, Cell(cell), laid.turns}, chance});
            doubt.tilesSettled += chance / m_scale * tilesSettledBy(Piece::of(laid.tile.value, laid.turns), cell);
        }
        return doubt;
    }

    std::vector<TableFragment> firmFragments() const
    {
        Layout layout = m_layout;
        for (int cell = 0; cell < layout.size(); ++cell)
            layout.setFixed(cell, m_board.table().find(Tile(layout.at(cell).tile())) != nullptr);
        for (const Pin& pin : m_board.pins())
            layout.setFixed(pin.placement.cell.value, true);

        std::vector<std::vector<int>> segments = Segments(layout, hintTuning.spreadBond).cells;
        std::erase_if(segments, [&](const std::vector<int>& cells) {
            return cells.size() < 2 ||
                   std::ranges::all_of(cells, [&](int cell) { return m_board.confirmation(Cell(cell)) != nullptr; });
        });
        std::ranges::stable_sort(segments, std::greater(), &std::vector<int>::size);
        std::vector<TableFragment> fragments;
        for (const std::vector<int>& cells : segments | std::views::take(hintTuning.mostSpread)) {
            TableFragment& fragment = fragments.emplace_back();
            for (const int cell : cells)
                fragment.push_back({Tile(layout.at(cell).tile()), layout.spot(cell), layout.at(cell).turns()});
        }
        return fragments;
    }

private:
    /// Adds the first `count` pieces of a shortlist that are not fixed.
    void addPartners(std::vector<Piece>& pieces, std::span<const Candidate> shortlist, int direction, int count) const
    {
        for (const Candidate& candidate : shortlist) {
            if (m_layout.isFixed(m_layout.cellOf(candidate.side / 4)))
                continue;
            pieces.push_back(Piece::showing(candidate.side, direction));
            if (--count == 0)
                return;
        }
    }

    /// The cell's current tile in all four rotations, and the pieces on its neighbours' shortlists.
    std::vector<Piece> piecesFor(int cell) const
    {
        const bool isSure = m_known.trust[cell] >= sureTrust;
        std::vector<Piece> pieces;
        for (int direction = 0; direction < 4; ++direction) {
            pieces.push_back(m_layout.at(cell).turned(direction));
            addPartners(pieces, m_layout.candidatesFrom(cell, direction), direction,
                        isSure ? hintTuning.partnersOfSure : hintTuning.partnersOfUnsure);
        }
        removeRepeats(pieces);
        return pieces;
    }

    /// The trust in the cell's surest neighbour.
    float support(int cell) const
    {
        float most = 0;
        for (int direction = 0; direction < 4; ++direction)
            if (const int next = m_layout.neighbour(cell, direction); next != Layout::nowhere)
                most = std::max(most, m_known.trust[next]);
        return most;
    }

    /// Each seam is weighted by the trust in that neighbour. A tile that is trusted where it lies now gets lower odds.
    float odds(Piece piece, int cell) const
    {
        float fit = 0;
        for (int direction = 0; direction < 4; ++direction) {
            const int next = m_layout.neighbour(cell, direction);
            if (next != Layout::nowhere && m_layout.at(next).tile() != piece.tile())
                fit += std::max(m_known.trust[next], hintTuning.leastSeamTrust) *
                       m_layout.seams().fit(m_layout.at(next).side(opposite(direction)), piece.side(direction));
        }
        const int from = m_layout.cellOf(piece.tile());
        return std::exp(fit) * (from == cell ? 1 : std::max(1 - m_known.trust[from], hintTuning.leastTileDoubt));
    }

    /// The unsure tiles that would get their place if the piece were known to belong in the cell: itself, and those of
    /// its group that would find room around it.
    float tilesSettledBy(Piece piece, int cell) const
    {
        const int from = m_layout.cellOf(piece.tile());
        const Motion motion = Motion::taking(m_layout.at(from), m_layout.spot(from), piece, m_layout.spot(cell));
        float along = 0;
        for (const int member : m_segments.cells[m_segments.ofCell[from]]) {
            if (const int to = m_layout.cellAt(motion(m_layout.spot(member))); to != Layout::nowhere && member != from)
                along += (1 - m_known.trust[member]) * (1 - m_known.trust[to]);
        }
        // The further a tile is from the answered one, the likelier a wrong seam lies between them.
        return std::sqrt(1 + along) * (m_layout.at(cell) == piece ? hintTuning.confirming : 1);
    }

    const Solution& m_solution;
    const Board& m_board;
    TrustedLayout m_known;
    const Layout& m_layout;
    Segments m_segments;
    std::set<Placement> m_ruledOut;
    float m_scale;
};

} // namespace

Hints findHints(const Seams& seams, const Solution& solution, const Board& board)
{
    const HintFinder finder(seams, solution, board);
    Hints hints{.fragments = finder.firmFragments()};
    for (int cell = 0; cell < seams.grid().size(); ++cell) {
        std::vector<Fit> fits = board.confirmation(Cell(cell)) ? std::vector<Fit>() : finder.fitsIn(cell);
        if (fits.empty())
            continue;
        if (std::optional<Doubt> doubt = finder.doubtAt(cell, fits))
            hints.doubts.push_back(std::move(*doubt));
        hints.fits[seams.grid().spot(Cell(cell))] = std::move(fits);
    }
    std::ranges::stable_sort(hints.doubts, std::greater(), &Doubt::tilesSettled);
    hints.doubts.resize(std::min<std::size_t>(hints.doubts.size(), hintTuning.mostDoubts));

    const Table& table = board.table();
    for (const auto& [tile, laid] : table.tiles()) {
        for (const Direction direction : allDirections) {
            const Spot spot = laid.spot.step(direction);
            if (!table.contains(spot) || table.at(spot) || hints.fits.contains(spot))
                continue;
            if (std::vector<Fit> fits = finder.fitsOnTable(spot); !fits.empty())
                hints.fits[spot] = std::move(fits);
        }
    }
    return hints;
}

} // namespace beetledeck::jigsaw
