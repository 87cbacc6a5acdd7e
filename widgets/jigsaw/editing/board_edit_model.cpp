#include "widgets/jigsaw/editing/board_edit_model.h"

#include "widgets/jigsaw/editing/edits.h"

namespace beetledeck::jigsaw::ui {

BoardEditModel::BoardEditModel()
{
    connect(&m_editor, &Editor::changed, this, &BoardEditModel::adoptSnapshot);
    connect(&m_editor, &Editor::ordered, this, &BoardEditModel::noteOrders);
}

void BoardEditModel::showProposals(bool shown)
{
    m_showsProposals = shown;
    rebuild();
}

TableFragment BoardEditModel::selectedTiles() const
{
    TableFragment onBoard;
    TableFragment onTable;
    for (const Spot spot : m_selection) {
        if (m_shown.isMovable(spot))
            (m_shown.grid().cellAt(spot) ? onBoard : onTable).push_back(m_shown.shownAt(spot).value());
    }
    return onTable.empty() ? onBoard : onTable;
}

void BoardEditModel::select(std::set<Spot> spots, std::optional<Spot> cursor)
{
    m_selection = std::move(spots);
    m_cursor = cursor;
    emit selectionChanged();
}

void BoardEditModel::selectAt(Spot spot)
{
    select(m_shown.table().at(spot) ? m_shown.groupAround(spot) : std::set{spot}, spot);
}

void BoardEditModel::selectBoard()
{
    std::set<Spot> spots;
    for (const ShownCell& content : m_shown.movableCells())
        spots.insert(m_shown.grid().spot(content.placement.cell));
    select(std::move(spots), m_cursor);
}

void BoardEditModel::selectNextFragment()
{
    const std::vector<TableFragment> fragments = m_shown.table().fragments();
    if (fragments.empty() || !m_held.empty())
        return;
    auto next = std::ranges::find_if(fragments, [&](const TableFragment& fragment) {
        return std::ranges::find(fragment, m_cursor, &LaidTile::spot) != fragment.end();
    });
    if (next != fragments.end())
        ++next;
    selectAt((next == fragments.end() ? fragments.front() : *next).front().spot);
}

void BoardEditModel::seekOpenSpot()
{
    if (!m_shown.hints() || (m_cursor && m_shown.isOpen(*m_cursor)))
        return;
    const bool onBoard = !m_cursor || m_shown.grid().cellAt(*m_cursor);
    std::optional<Fit> best;
    for (const auto& [spot, all] : m_shown.hints()->fits) {
        if (m_shown.grid().cellAt(spot).has_value() != onBoard || !m_shown.isOpen(spot))
            continue;
        if (const auto fits = m_shown.fitsAt(spot); !fits.empty() && (!best || fits.front().chance > best->chance))
            best = fits.front();
    }
    if (best) {
        cancelHold();
        selectAt(best->laid.spot);
    }
}

TableFragment BoardEditModel::hovering() const
{
    return m_dropTarget ? shifted(m_held.tiles(), m_dropTarget->grip) : TableFragment();
}

void BoardEditModel::takeTile(Tile tile, int turns)
{
    hold({HeldTiles::Source::Tray, {{tile, {}, turns}}}, m_cursor);
}

bool BoardEditModel::liftSelection(std::optional<Spot> grip)
{
    TableFragment tiles = selectedTiles();
    if (tiles.empty() || !m_held.empty())
        return false;
    auto grabbed = std::ranges::find(tiles, grip ? grip : m_cursor, &LaidTile::spot);
    if (grabbed == tiles.end())
        grabbed = tiles.begin() + std::ssize(tiles) / 2;
    // The grabbed tile goes first. It is guessed first, and if it is wrong the whole group is removed.
    std::rotate(tiles.begin(), grabbed, grabbed + 1);
    const LaidTile first = tiles.front();
    const bool isFragment =
        m_shown.table().find(first.tile) || std::ranges::any_of(m_shown.board().pins(), [&](const Pin& pin) {
            return pin.dropped && pin.placement.tile == first.tile;
        });
    hold({isFragment ? HeldTiles::Source::Table : HeldTiles::Source::Board,
          shifted(std::move(tiles), Spot() - first.spot)},
         first.spot);
    return true;
}

void BoardEditModel::moveHeld(std::optional<Spot> anchor)
{
    if (std::exchange(m_anchor, anchor) != anchor)
        updateDropTarget();
}

void BoardEditModel::turnHeld(int quarterTurns)
{
    liftSelection();
    m_held.turn(quarterTurns);
    updateDropTarget();
}

void BoardEditModel::holdOverLikeliestPlace()
{
    // While a fragment is being built, the cursor is beside it and not on it.
    for (const Direction direction : allDirections) {
        if (m_held.empty() && m_cursor && selectedTiles().empty() && m_shown.table().at(m_cursor->step(direction)))
            selectAt(m_cursor->step(direction));
    }
    if (selectedTiles().empty())
        selectNextFragment();
    liftSelection();
    const auto pose = m_held.empty() ? std::nullopt : m_held.likeliestPose(m_shown);
    if (!pose)
        return;
    m_held.turn(pose->turns);
    const Grid grid = m_shown.grid();
    m_anchor = {std::clamp(pose->grip.x, 0, grid.columns - 1), std::clamp(pose->grip.y, 0, grid.rows - 1)};
    updateDropTarget();
}

void BoardEditModel::moveToTable()
{
    liftSelection();
    if (const TableFragment tiles = m_shown.table().shiftedToFreeSpace(m_held.tiles()); !tiles.empty())
        layOnTable(tiles, tiles.front().spot);
}

void BoardEditModel::dropHeld()
{
    if (!m_dropTarget || m_dropTarget->place == HeldTiles::DropTarget::Place::Nowhere)
        return;
    const Spot grip = m_dropTarget->grip;
    if (m_dropTarget->place == HeldTiles::DropTarget::Place::Table)
        layOnTable(hovering(), grip);
    else
        dropOnBoard(grip);
}

QString BoardEditModel::notice() const
{
    int onTable = 0;
    int inTray = 0;
    for (const Tile tile : m_displaced) {
        onTable += m_shown.board().table().find(tile) && !m_shown.board().confirmation(tile) ? 1 : 0;
        inTray += m_shown.isLoose(tile) ? 1 : 0;
    }
    QStringList lines;
    if (onTable > 0)
        lines << tr("No room on the board: %n tile(s) left on the table.", nullptr, onTable);
    if (inTray > 0)
        lines << tr("Unpinned, and back in the tray: %n tile(s).", nullptr, inTray);
    return lines.join('\n');
}

void BoardEditModel::noteOrders(const std::vector<Command>& commands)
{
    m_displaced.clear();
    m_unpinned.clear();
    for (const Command& command : commands) {
        if (command.is(verb::unpin))
            m_unpinned.insert(tileOf(command, m_shown.grid()));
    }
}

void BoardEditModel::noteLiftedPins()
{
    const Board& board = m_editor.snapshot()->state.board();
    std::set<Tile> pinned;
    for (const Pin& pin : board.pins())
        pinned.insert(pin.placement.tile);
    std::erase_if(m_displaced, [&](Tile tile) { return pinned.contains(tile); });
    for (const Pin& pin : m_shown.board().pins()) {
        const Tile tile = pin.placement.tile;
        // A pin that was guessed and wrong is not listed, because its verdict is shown already.
        if (!pinned.contains(tile) && !m_unpinned.contains(tile) && !board.table().find(tile) &&
            std::ranges::count(board.refuted(), pin.placement) == 0)
            m_displaced.insert(tile);
    }
}

void BoardEditModel::adoptSnapshot()
{
    const bool isNewPuzzle = m_shown.puzzle() != m_editor.snapshot()->puzzle.get();
    if (!isNewPuzzle && m_shown.puzzle() && !m_editor.isReplaying())
        noteLiftedPins();
    if (isNewPuzzle) {
        m_displaced.clear();
        m_cursor = m_anchor = std::nullopt;
        m_selection.clear();
        m_held = {};
    } else if (!m_held.empty() && m_held.source() != HeldTiles::Source::Table) {
        // Let go of held tiles that a rival has placed. A fragment keeps them, as they show where it belongs.
        TableFragment tiles = m_held.tiles();
        const Board& board = m_editor.snapshot()->state.board();
        if (std::erase_if(tiles, [&](const LaidTile& held) { return board.confirmation(held.tile) != nullptr; }) > 0)
            m_held = {m_held.source(), std::move(tiles)};
    }
    rebuild();
    deselectPlaced();
}

void BoardEditModel::deselectPlaced()
{
    const Grid grid = m_shown.grid();
    const auto isPlaced = [&](Spot spot) {
        const auto cell = grid.cellAt(spot);
        return cell && m_shown.at(*cell).kind == ShownCell::Kind::Confirmed;
    };
    if (m_cursor && std::ssize(m_shown.board().confirmed()) == grid.size())
        select({}, std::nullopt);
    else if (std::erase_if(m_selection, isPlaced) > 0)
        emit selectionChanged();
}

void BoardEditModel::rebuild()
{
    const bool lifted = m_held.source() != HeldTiles::Source::Tray;
    m_shown = ShownBoard(m_editor.snapshot(), m_showsProposals, lifted ? m_held.tiles() : TableFragment());
    m_dropTarget.reset();
    emit shownChanged();
    updateDropTarget();
}

void BoardEditModel::hold(HeldTiles held, std::optional<Spot> anchor)
{
    const bool uncovers = m_held.source() != HeldTiles::Source::Tray || held.source() != HeldTiles::Source::Tray;
    m_held = std::move(held);
    m_anchor = anchor;
    if (uncovers)
        rebuild();
    else
        updateDropTarget();
}

void BoardEditModel::updateDropTarget()
{
    m_dropTarget.reset();
    if (m_anchor && !m_held.empty()) {
        // With a confirmed tile in it, a fragment can lie on the board in one way only.
        if (const auto pose = m_shown.grid().cellAt(*m_anchor) ? m_held.confirmedPose(m_shown) : std::nullopt)
            m_held.turn(pose->turns);
        m_dropTarget = m_held.dropTargetAt(m_shown, *m_anchor);
    }
    emit heldChanged();
}

void BoardEditModel::dropOnBoard(Spot grip)
{
    const Grid grid = m_shown.grid();
    const HeldTiles::Source source = m_held.source();
    const TableFragment held = hovering();
    std::vector<Placement> placements;
    std::set<Spot> spots;
    std::set<Tile> displaced;
    for (const auto& [tile, spot, turns] : held) {
        if (const auto cell = grid.cellAt(spot); cell && m_shown.board().isFree({tile, *cell})) {
            placements.push_back({tile, *cell, turns});
            spots.insert(spot);
        } else if (m_shown.board().table().find(tile)) {
            displaced.insert(tile);
        }
    }
    // A tile from the tray is meant to replace the pin that it covers.
    std::vector<Command> directives;
    if (source != HeldTiles::Source::Tray)
        directives = makeRoomDirectives(m_shown, held, placements);
    for (const Command& lay : directives) {
        for (const LaidTile& laid : laidTilesOf(lay, grid))
            displaced.insert(laid.tile);
    }
    if (source == HeldTiles::Source::Table)
        directives.push_back(dropCommand(placements, grid));
    else
        std::ranges::move(pinDirectives(m_shown, placements, placements.size() > 1), std::back_inserter(directives));
    cancelHold();
    m_editor.perform(std::move(directives));
    m_displaced.merge(displaced);
    select(std::move(spots), grip);
}

void BoardEditModel::layOnTable(const TableFragment& tiles, Spot cursor)
{
    cancelHold();
    m_editor.perform({layCommand(tiles, m_shown.grid())});
    selectAt(cursor);
}

} // namespace beetledeck::jigsaw::ui
