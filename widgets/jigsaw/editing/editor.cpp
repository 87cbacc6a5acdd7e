#include "widgets/jigsaw/editing/editor.h"

namespace beetledeck::jigsaw::ui {
namespace {

class EditorStep : public QUndoCommand {
public:
    EditorStep(Editor& editor, std::vector<Command> forward, std::vector<Command> backward)
        : m_editor(editor), m_forward(std::move(forward)), m_backward(std::move(backward))
    {
    }

    void redo() override { m_editor.send(m_forward); }
    void undo() override { m_editor.send(m_backward); }

private:
    Editor& m_editor;
    std::vector<Command> m_forward;
    std::vector<Command> m_backward;
};

std::map<Tile, Placement> pinsByTile(const Board& board)
{
    std::map<Tile, Placement> pins;
    for (const Pin& pin : board.pins())
        pins[pin.placement.tile] = pin.placement;
    return pins;
}

void restoreTable(const Table& now, const Table& wanted, Grid grid, std::vector<Command>& directives)
{
    std::vector<Tile> taken;
    for (const auto& [tile, laid] : now.tiles()) {
        if (!wanted.find(tile))
            taken.push_back(tile);
    }
    TableFragment moved;
    for (const auto& [tile, laid] : wanted.tiles()) {
        if (!now.find(tile) || *now.find(tile) != laid)
            moved.push_back(laid);
    }
    if (!taken.empty())
        directives.push_back(takeCommand(taken, grid));
    if (!moved.empty())
        directives.push_back(layCommand(moved, grid));
}

void restorePins(const Board& now, const Board& wanted, Grid grid, std::vector<Command>& directives)
{
    const auto pinnedNow = pinsByTile(now);
    const auto pinsWanted = pinsByTile(wanted);
    for (const auto& [tile, placement] : pinnedNow) {
        if (!pinsWanted.contains(tile) && !wanted.table().find(tile))
            directives.push_back(tileCommand(verb::unpin, tile, grid));
    }
    std::map<int, std::vector<Placement>> drops;
    for (const Pin& pin : wanted.pins()) {
        const auto current = pinnedNow.find(pin.placement.tile);
        if (current != pinnedNow.end() && current->second == pin.placement)
            continue;
        if (pin.dropped)
            drops[pin.group].push_back(pin.placement);
        else
            directives.push_back(pinCommand(pin, grid));
    }
    for (const auto& [group, placements] : drops)
        directives.push_back(dropCommand(placements, grid));
}

/// The directives that lead from one board to the other.
std::vector<Command> directivesBetween(const Board& now, const Board& wanted, Grid grid)
{
    std::vector<Command> directives;
    restoreTable(now.table(), wanted.table(), grid, directives);
    restorePins(now, wanted, grid, directives);
    for (const Placement& placement : now.rejected()) {
        if (!wanted.rejected().contains(placement))
            directives.push_back(placementCommand(verb::allow, placement, grid));
    }
    for (const Placement& placement : now.answers()) {
        if (!wanted.answers().contains(placement))
            directives.push_back(placementCommand(verb::allow, placement, grid));
    }
    for (const Placement& placement : wanted.answers()) {
        if (!now.answers().contains(placement))
            directives.push_back(placementCommand(verb::answer, placement, grid));
    }
    for (const Placement& placement : wanted.rejected()) {
        if (!now.rejected().contains(placement))
            directives.push_back(placementCommand(verb::reject, placement, grid));
    }
    return directives;
}

} // namespace

Editor::Editor()
{
    // A step may name every tile, and a round may last for hours.
    constexpr int stepsKept = 200;
    m_undo.setUndoLimit(stepsKept);
}

void Editor::present(std::shared_ptr<const Snapshot> snapshot, bool replayed)
{
    m_replayed = replayed;
    if (!replayed && std::exchange(m_livePuzzle, snapshot->puzzle) != snapshot->puzzle)
        m_undo.clear();
    const auto previous = std::exchange(m_snapshot, std::move(snapshot));
    const bool sameBoard = previous && previous->puzzle == m_snapshot->puzzle &&
                           previous->state.round().name == m_snapshot->state.round().name &&
                           previous->state.board().revision() == m_snapshot->state.board().revision();
    if (!sameBoard)
        m_expected.reset();
    if (!sameBoard || previous->solution != m_snapshot->solution)
        emit changed();
}

void Editor::perform(std::vector<Command> directives)
{
    if (directives.empty() || m_replayed)
        return;
    const State& state = snapshot()->state;
    std::vector<Command> reversal =
        directivesBetween(after(directives)->state.board(), state.board(), state.round().grid);
    if (reversal.empty())
        send(directives);
    else
        m_undo.push(new EditorStep(*this, std::move(directives), std::move(reversal)));
}

void Editor::send(const std::vector<Command>& directives)
{
    if (m_replayed)
        return;
    emit ordered(directives);
    if (auto next = after(directives); next->state.board().revision() != snapshot()->state.board().revision()) {
        m_expected = std::move(next);
        emit changed();
    }
}

void Editor::undo()
{
    if (!m_replayed)
        m_undo.undo();
}

void Editor::redo()
{
    if (!m_replayed)
        m_undo.redo();
}

std::shared_ptr<const Snapshot> Editor::after(const std::vector<Command>& directives) const
{
    auto next = std::make_shared<Snapshot>(*snapshot());
    for (const Command& directive : directives) {
        try {
            if (!isAboutPlans(directive))
                next->state.apply({next->state.turn(), Origin::Operator, directive});
        } catch (const net::Refusal&) {
            continue; // The client refuses it too, and says why.
        }
    }
    return next;
}

Command pinCommand(const Pin& pin, Grid grid)
{
    Command command = placementCommand(verb::pin, pin.placement, grid);
    command.arguments.push_back(pin.group);
    return command;
}

} // namespace beetledeck::jigsaw::ui
