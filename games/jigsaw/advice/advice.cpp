#include "games/jigsaw/advice/advice.h"

#include "games/jigsaw/advice/tuning.h"
#include "games/jigsaw/solver/assembly/segments.h"

namespace beetledeck::jigsaw {
namespace {

/// A solution merged with the current board. Every cell is filled, and confirmed and pinned tiles are fixed.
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

class DoubtFinder {
public:
    DoubtFinder(const Seams& seams, const Solution& solution, const Board& board)
        : m_known(seams, solution, board), m_layout(m_known.layout), m_segments(m_layout, adviceTuning.groupBond),
          m_ruledOut(board.ruledOut())
    {
    }

    /// An uncertain cell has a high priority if its neighbours are trusted, as a person can judge a tile against them.
    float priority(int cell) const
    {
        if (m_known.trust[cell] >= adviceTuning.sureTrust)
            return 0;
        float support = adviceTuning.leastSeamTrust;
        for (int direction = 0; direction < 4; ++direction)
            if (const int next = m_layout.neighbour(cell, direction); next != Layout::nowhere)
                support += m_known.trust[next];
        return (1 - m_known.trust[cell]) * std::sqrt(support);
    }

    /// The `confidence` of each result holds its odds, which are not normalised.
    std::vector<Proposal> candidatesAt(int cell) const
    {
        std::vector<Proposal> candidates;
        for (const Piece piece : piecesFor(cell)) {
            const Placement placement{Tile(piece.tile()), Cell(cell), piece.turns()};
            if (!m_layout.isFixed(m_layout.cellOf(piece.tile())) && !m_ruledOut.contains(placement))
                candidates.push_back({placement, odds(piece, cell)});
        }
        return candidates;
    }

    Doubt doubtAt(int cell) const
    {
        Doubt doubt{Cell(cell), candidatesAt(cell)};
        float total = 0;
        for (const Proposal& candidate : doubt.candidates)
            total += candidate.confidence;
        std::ranges::stable_sort(doubt.candidates, std::greater(), &Proposal::confidence);
        doubt.candidates.resize(std::min<std::size_t>(doubt.candidates.size(), adviceTuning.candidatesShown));
        for (Proposal& candidate : doubt.candidates)
            candidate.confidence /= std::max(total, std::numeric_limits<float>::min());
        return doubt;
    }

    /// The value of an answer, which grows with the number of uncertain tiles that it would place.
    float value(const Doubt& doubt) const
    {
        float sum = 0;
        for (const auto& [placement, chance] : doubt.candidates) {
            const int from = m_layout.cellOf(placement.tile.value);
            float group = 0;
            for (const int member : m_segments.cells[m_segments.ofCell[from]])
                group += 1 - m_known.trust[member];
            sum += chance * std::sqrt(group) * (from == doubt.cell.value ? adviceTuning.confirmingValue : 1);
        }
        return sum * priority(doubt.cell.value);
    }

private:
    /// The cell's current tile in all four rotations, and the pieces on its neighbours' shortlists.
    std::set<Piece> piecesFor(int cell) const
    {
        std::set<Piece> pieces;
        for (int direction = 0; direction < 4; ++direction) {
            pieces.insert(m_layout.at(cell).turned(direction));
            for (const Candidate& candidate : m_layout.candidatesFrom(cell, direction))
                pieces.insert(Piece::showing(candidate.side, direction));
        }
        return pieces;
    }

    /// Each seam is weighted by the trust in that neighbour. A tile that is trusted where it lies now gets lower odds.
    float odds(Piece piece, int cell) const
    {
        float fit = 0;
        for (int direction = 0; direction < 4; ++direction) {
            const int next = m_layout.neighbour(cell, direction);
            if (next != Layout::nowhere && m_layout.at(next).tile() != piece.tile())
                fit += std::max(m_known.trust[next], adviceTuning.leastSeamTrust) *
                       m_layout.seams().fit(m_layout.at(next).side(opposite(direction)), piece.side(direction));
        }
        const int from = m_layout.cellOf(piece.tile());
        return std::exp(fit) * (from == cell ? 1 : std::max(1 - m_known.trust[from], adviceTuning.leastTileDoubt));
    }

    TrustedLayout m_known;
    const Layout& m_layout;
    Segments m_segments;
    std::set<Placement> m_ruledOut;
};

} // namespace

std::optional<Doubt> greatestDoubt(const Seams& seams, const Solution& solution, const Board& board,
                                   const std::set<Cell>& passed)
{
    const DoubtFinder finder(seams, solution, board);
    std::vector<std::pair<float, int>> cells;
    for (int cell = 0; cell < seams.grid().size(); ++cell)
        if (const float priority = finder.priority(cell); priority > 0 && !passed.contains(Cell(cell)))
            cells.emplace_back(priority, cell);
    std::ranges::sort(cells, std::greater());
    cells.resize(std::min<std::size_t>(cells.size(), adviceTuning.cellsWeighed));

    std::optional<Doubt> best;
    float bestValue = -1;
    for (const auto& [priority, cell] : cells) {
        Doubt doubt = finder.doubtAt(cell);
        if (const float value = finder.value(doubt); !doubt.candidates.empty() && value > bestValue) {
            bestValue = value;
            best = std::move(doubt);
        }
    }
    return best;
}

std::map<Placement, float> chancesInCell(const Seams& seams, const Solution& solution, const Board& board, Cell cell)
{
    std::map<Placement, float> chances;
    std::vector<Proposal> others;
    float rest = confidenceScale(solution, board);
    double total = std::numeric_limits<double>::min();
    for (const Proposal& candidate : DoubtFinder(seams, solution, board).candidatesAt(cell.value)) {
        if (const Proposal& proposed = solution[candidate.placement.tile.value];
            proposed.placement == candidate.placement)
            rest -= chances[proposed.placement] = proposed.confidence;
        else
            total += others.emplace_back(candidate).confidence;
    }
    for (const auto& [placement, odds] : others)
        chances[placement] = rest * static_cast<float>(odds / total);
    return chances;
}

std::vector<TableFragment> spreadFirmFragments(const Seams& seams, const Solution& solution, const Board& board)
{
    Layout layout = TrustedLayout(seams, solution, board).layout;
    for (const Confirmation& confirmation : board.confirmed())
        layout.setFixed(confirmation.placement.cell.value, false);
    for (const auto& [tile, laid] : board.table().tiles())
        layout.setFixed(layout.cellOf(tile.value), true);

    std::vector<std::vector<int>> segments = Segments(layout, adviceTuning.spreadBond).cells;
    std::erase_if(segments, [&](const std::vector<int>& cells) {
        return cells.size() < 2 ||
               std::ranges::all_of(cells, [&](int cell) { return board.confirmation(Cell(cell)) != nullptr; });
    });
    std::ranges::stable_sort(segments, std::greater(), &std::vector<int>::size);
    segments.resize(std::min<std::size_t>(segments.size(), adviceTuning.mostSpread));

    Table table = board.table();
    std::vector<TableFragment> fragments;
    for (const std::vector<int>& cells : segments) {
        TableFragment fragment;
        for (const int cell : cells)
            fragment.push_back({Tile(layout.at(cell).tile()), layout.grid().spot(Cell(cell)), layout.at(cell).turns()});
        fragment = table.shiftedToFreeSpace(std::move(fragment));
        table.lay(fragment);
        if (!fragment.empty())
            fragments.push_back(std::move(fragment));
    }
    return fragments;
}

float confidenceScale(const Solution& solution, const Board& board)
{
    if (!board.confirmed().empty() || solution.empty())
        return 1;
    return std::max(std::ranges::max(solution, {}, &Proposal::confidence).confidence, 1e-6F);
}

} // namespace beetledeck::jigsaw
