#include "widgets/jigsaw/bench.h"

#include <algorithm>

namespace beetledeck::jigsaw::ui {
namespace {

/// Enough pins to tell the solver which way is up, even if one of them is misplaced.
constexpr std::size_t anchorsForTurning = 3;

class BenchStep : public QUndoCommand {
public:
    BenchStep(Bench& bench, std::vector<Command> forward, std::vector<Command> backward)
        : m_bench(bench), m_forward(std::move(forward)), m_backward(std::move(backward))
    {
    }

    void redo() override { emit m_bench.ordered(m_forward); }
    void undo() override { emit m_bench.ordered(m_backward); }

private:
    Bench& m_bench;
    std::vector<Command> m_forward;
    std::vector<Command> m_backward;
};

QPoint turnedClockwise(QPoint point)
{
    return {-point.y(), point.x()};
}

} // namespace

void Bench::present(std::shared_ptr<const Snapshot> snapshot, bool replayed)
{
    m_replayed = replayed;
    if (!replayed && std::exchange(m_livePuzzle, snapshot->puzzle) != snapshot->puzzle)
        m_undo.clear();
    const auto previous = std::exchange(m_snapshot, std::move(snapshot));
    const bool samePuzzle = previous && previous->puzzle == m_snapshot->puzzle;
    if (samePuzzle && previous->solution == m_snapshot->solution &&
        previous->state.round().name == m_snapshot->state.round().name &&
        previous->state.board().revision() == m_snapshot->state.board().revision())
        return;
    if (!samePuzzle) {
        m_cursor = m_anchor = std::nullopt;
        m_selection.clear();
        m_hand.clear();
    }
    rebuild();
}

void Bench::undo()
{
    if (!m_replayed)
        m_undo.undo();
}

void Bench::redo()
{
    if (!m_replayed)
        m_undo.redo();
}

void Bench::showProposals(bool shown)
{
    m_showsProposals = shown;
    rebuild();
}

void Bench::select(std::set<Cell> cells, std::optional<Cell> cursor)
{
    m_selection = std::move(cells);
    m_cursor = cursor;
    emit selectionChanged();
}

void Bench::selectAll()
{
    std::set<Cell> cells;
    for (int index = 0; index < m_layout.grid().size(); ++index) {
        if (m_layout.at(Cell(index)).movable())
            cells.emplace(index);
    }
    select(std::move(cells), m_cursor);
}

std::vector<Placement> Bench::landing() const
{
    std::vector<Placement> placements;
    for (const HeldTile& held : m_hand) {
        const auto cell = m_anchor ? m_layout.cellAt(m_layout.pointOf(*m_anchor) + held.offset) : std::nullopt;
        if (cell && m_layout.at(*cell).kind != Slot::Kind::Confirmed)
            placements.push_back({held.tile, *cell, held.turns});
    }
    return placements;
}

void Bench::takeTile(Tile tile, int turns)
{
    m_hand = {{tile, {}, turns}};
    m_anchor = m_cursor;
    emit handChanged();
}

bool Bench::liftSelection(std::optional<Cell> grip)
{
    if (m_selection.empty())
        return false;
    m_anchor = grip ? grip : m_cursor ? m_cursor : *m_selection.begin();
    m_hand.clear();
    for (const Cell cell : m_selection) {
        if (const Slot& slot = m_layout.at(cell); slot.movable())
            m_hand.push_back(
                {slot.placement.tile, m_layout.pointOf(cell) - m_layout.pointOf(*m_anchor), slot.placement.turns});
    }
    emit handChanged();
    return !m_hand.empty();
}

void Bench::moveHand(std::optional<Cell> anchor)
{
    if (std::exchange(m_anchor, anchor) != anchor)
        emit handChanged();
}

void Bench::turnHand(int quarterTurns)
{
    if (m_hand.empty() && !liftSelection())
        return;
    for (HeldTile& held : m_hand) {
        held.turns = (held.turns + quarterTurns) & 3;
        for (int left = quarterTurns & 3; left > 0; --left)
            held.offset = turnedClockwise(held.offset);
    }
    emit handChanged();
}

void Bench::dropHand()
{
    const std::vector<Placement> placements = landing();
    if (placements.empty())
        return;
    pin(placements, placements.size() > 1);
    std::set<Cell> cells;
    for (const Placement& placement : placements)
        cells.insert(placement.cell);
    const auto anchor = m_anchor;
    emptyHand();
    select(std::move(cells), anchor);
}

void Bench::emptyHand()
{
    m_hand.clear();
    m_anchor.reset();
    emit handChanged();
}

void Bench::pinSelection()
{
    std::vector<Placement> placements;
    for (const Cell cell : m_selection) {
        if (m_layout.at(cell).kind == Slot::Kind::Proposed)
            placements.push_back(m_layout.at(cell).placement);
    }
    pin(placements, false);
}

void Bench::clearSelection()
{
    std::vector<Command> commands;
    std::vector<Command> reversal;
    std::set<Tile> lifted;
    for (const Cell cell : m_selection) {
        const Slot& slot = m_layout.at(cell);
        if (slot.kind == Slot::Kind::Pinned) {
            commands.push_back(tileCommand(verb::unpin, slot.placement.tile, m_layout.grid()));
            lifted.insert(slot.placement.tile);
        } else if (slot.kind == Slot::Kind::Proposed) {
            commands.push_back(placementCommand(verb::reject, slot.placement, m_layout.grid()));
            reversal.push_back(placementCommand(verb::allow, slot.placement, m_layout.grid()));
        }
    }
    perform(std::move(commands), std::move(reversal), lifted);
}

void Bench::unpin(const std::vector<Tile>& tiles)
{
    std::vector<Command> commands;
    commands.reserve(tiles.size());
    for (const Tile tile : tiles)
        commands.push_back(tileCommand(verb::unpin, tile, m_layout.grid()));
    perform(std::move(commands), {}, {tiles.begin(), tiles.end()});
}

bool Bench::canTurnPicture() const
{
    return m_layout.puzzle() && m_layout.board().confirmed().empty() &&
           (!m_layout.board().pins().empty() || (m_showsProposals && m_snapshot->solution));
}

void Bench::turnPicture()
{
    if (!canTurnPicture())
        return;
    const Grid grid = m_layout.grid();
    std::vector<Slot> anchors;
    for (int index = 0; index < grid.size(); ++index) {
        if (m_layout.at(Cell(index)).movable())
            anchors.push_back(m_layout.at(Cell(index)));
    }
    // Every pin turns. The solver turns the rest after the surest few.
    std::ranges::stable_sort(anchors, std::greater(),
                             [](const Slot& slot) { return std::pair(slot.kind, slot.confidence); });
    anchors.resize(std::min(anchors.size(), std::max(anchorsForTurning, m_layout.board().pins().size())));

    const bool square = grid.columns == grid.rows;
    std::vector<Placement> placements;
    for (const Slot& slot : anchors) {
        const QPoint from = m_layout.pointOf(slot.placement.cell);
        const QPoint to = square ? turnedClockwise(from) + QPoint(grid.columns - 1, 0)
                                 : QPoint(grid.columns - 1, grid.rows - 1) - from;
        placements.push_back(
            {slot.placement.tile, m_layout.cellAt(to).value(), (slot.placement.turns + (square ? 1 : 2)) & 3});
    }
    pin(placements, true);
}

void Bench::requeue(Tile tile, int place)
{
    Command command = tileCommand(verb::requeue, tile, m_layout.grid());
    command.arguments.push_back(place + 1);
    emit ordered({command});
}

void Bench::rebuild()
{
    m_layout = Layout(m_snapshot, m_showsProposals);
    // A rival may place a tile while we hold it.
    std::erase_if(m_hand, [&](const HeldTile& held) { return m_layout.board().confirmation(held.tile) != nullptr; });
    emit layoutChanged();
}

void Bench::pin(const std::vector<Placement>& placements, bool together)
{
    if (placements.empty())
        return;
    for (const Pin& pin : m_layout.board().pins())
        m_lastGroup = std::max(m_lastGroup, pin.group);
    const int group = together ? ++m_lastGroup : 0;
    std::vector<Command> commands;
    std::vector<Command> reversal;
    std::set<Tile> lifted;
    for (const Placement& placement : placements) {
        commands.push_back(pinCommand({placement, group}));
        reversal.push_back(tileCommand(verb::unpin, placement.tile, m_layout.grid()));
        lifted.insert(placement.tile);
        if (m_layout.at(placement.cell).kind == Slot::Kind::Pinned)
            lifted.insert(m_layout.at(placement.cell).placement.tile);
    }
    perform(std::move(commands), std::move(reversal), lifted);
}

void Bench::perform(std::vector<Command> commands, std::vector<Command> reversal, const std::set<Tile>& lifted)
{
    if (commands.empty() || m_replayed)
        return;
    for (const Pin& pin : m_layout.board().pins()) {
        if (lifted.contains(pin.placement.tile))
            reversal.push_back(pinCommand(pin));
    }
    m_undo.push(new BenchStep(*this, std::move(commands), std::move(reversal)));
}

Command Bench::pinCommand(const Pin& pin) const
{
    Command command = placementCommand(verb::pin, pin.placement, m_layout.grid());
    command.arguments.push_back(pin.group);
    return command;
}

} // namespace beetledeck::jigsaw::ui
