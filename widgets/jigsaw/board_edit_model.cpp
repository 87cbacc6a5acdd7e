#include "widgets/jigsaw/board_edit_model.h"

#include "widgets/jigsaw/edits.h"
#include "widgets/jigsaw/ranking.h"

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
        if (m_layout.isMovable(spot))
            (m_layout.grid().cellAt(spot) ? onBoard : onTable).push_back(m_layout.shownAt(spot).value());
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
    select(m_layout.table().at(spot) ? m_layout.groupAround(spot) : std::set{spot}, spot);
}

void BoardEditModel::selectBoard()
{
    std::set<Spot> spots;
    for (int index = 0; index < m_layout.grid().size(); ++index) {
        if (m_layout.at(Cell(index)).movable())
            spots.insert(m_layout.grid().spot(Cell(index)));
    }
    select(std::move(spots), m_cursor);
}

void BoardEditModel::selectNextFragment()
{
    const std::vector<TableFragment> fragments = m_layout.table().fragments();
    if (fragments.empty() || !m_hand.empty())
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
    const bool canGoOn = m_hand.empty() ? m_cursor && m_layout.isOpen(*m_cursor)
                                        : m_landing && m_landing->place != Hand::Landing::Place::Nowhere;
    if (canGoOn || !m_layout.puzzle())
        return;
    const Spot middle{m_layout.grid().columns / 2, m_layout.grid().rows / 2};
    const Spot spot = usefulSpot(m_layout, m_cursor.value_or(middle)).value_or(middle);
    if (!m_layout.isOpen(spot))
        return;
    emptyHand();
    selectAt(spot);
}

TableFragment BoardEditModel::hovering() const
{
    return m_landing ? shifted(m_hand.tiles(), m_landing->grip) : TableFragment();
}

void BoardEditModel::takeTile(Tile tile, int turns)
{
    hold({Hand::Source::Tray, {{tile, {}, turns}}}, m_cursor);
}

bool BoardEditModel::liftSelection(std::optional<Spot> grip)
{
    TableFragment tiles = selectedTiles();
    if (tiles.empty() || !m_hand.empty())
        return false;
    auto grabbed = std::ranges::find(tiles, grip ? grip : m_cursor, &LaidTile::spot);
    if (grabbed == tiles.end())
        grabbed = tiles.begin() + std::ssize(tiles) / 2;
    // The grabbed tile goes first. It is guessed first, and if it is wrong the whole group is removed.
    std::rotate(tiles.begin(), grabbed, grabbed + 1);
    const LaidTile first = tiles.front();
    const bool isFragment =
        m_layout.table().find(first.tile) || std::ranges::any_of(m_layout.board().pins(), [&](const Pin& pin) {
            return pin.dropped && pin.placement.tile == first.tile;
        });
    hold({isFragment ? Hand::Source::Table : Hand::Source::Board, shifted(std::move(tiles), Spot() - first.spot)},
         first.spot);
    return true;
}

void BoardEditModel::moveHand(std::optional<Spot> anchor)
{
    if (std::exchange(m_anchor, anchor) != anchor)
        findLanding();
}

void BoardEditModel::turnHand(int quarterTurns)
{
    liftSelection();
    m_hand.turn(quarterTurns);
    findLanding();
}

void BoardEditModel::carryHome()
{
    // While a fragment is being built, the cursor is beside it and not on it.
    for (const Direction direction : allDirections) {
        if (m_hand.empty() && m_cursor && selectedTiles().empty() && m_layout.table().at(m_cursor->step(direction)))
            selectAt(m_cursor->step(direction));
    }
    if (selectedTiles().empty())
        selectNextFragment();
    liftSelection();
    const auto home = m_hand.empty() ? std::nullopt : m_hand.likeliestHome(m_layout);
    if (!home)
        return;
    m_hand.turn(home->turns);
    const Grid grid = m_layout.grid();
    m_anchor = {std::clamp(home->grip.x, 0, grid.columns - 1), std::clamp(home->grip.y, 0, grid.rows - 1)};
    findLanding();
}

void BoardEditModel::setAside()
{
    liftSelection();
    if (const TableFragment tiles = m_layout.table().setApart(m_hand.tiles()); !tiles.empty())
        layOnTable(tiles, tiles.front().spot);
}

void BoardEditModel::dropHand()
{
    if (!m_landing || m_landing->place == Hand::Landing::Place::Nowhere)
        return;
    const Spot grip = m_landing->grip;
    const bool fillsCursor = m_hand.source() == Hand::Source::Tray && m_cursor == grip;
    if (m_landing->place == Hand::Landing::Place::Table)
        layOnTable(hovering(), grip);
    else
        dropOnBoard(grip);
    if (const auto next = fillsCursor ? usefulSpot(m_layout, grip) : std::nullopt)
        selectAt(*next);
}

QString BoardEditModel::notice() const
{
    int onTable = 0;
    int inTray = 0;
    for (const Tile tile : m_displaced) {
        onTable += m_layout.board().table().find(tile) && !m_layout.board().confirmation(tile) ? 1 : 0;
        inTray += m_layout.isLoose(tile) ? 1 : 0;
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
            m_unpinned.insert(tileOf(command, m_layout.grid()));
    }
}

void BoardEditModel::noteLiftedPins()
{
    const Board& board = m_editor.snapshot()->state.board();
    std::set<Tile> pinned;
    for (const Pin& pin : board.pins())
        pinned.insert(pin.placement.tile);
    std::erase_if(m_displaced, [&](Tile tile) { return pinned.contains(tile); });
    for (const Pin& pin : m_layout.board().pins()) {
        const Tile tile = pin.placement.tile;
        // A pin that was guessed and wrong is not listed, because its verdict is shown already.
        if (!pinned.contains(tile) && !m_unpinned.contains(tile) && !board.table().find(tile) &&
            std::ranges::count(board.refuted(), pin.placement) == 0)
            m_displaced.insert(tile);
    }
}

void BoardEditModel::adoptSnapshot()
{
    if (m_layout.puzzle() != m_editor.snapshot()->puzzle.get())
        m_displaced.clear();
    else if (m_layout.puzzle() && !m_editor.isReplaying())
        noteLiftedPins();
    if (m_layout.puzzle() != m_editor.snapshot()->puzzle.get()) {
        m_cursor = m_anchor = std::nullopt;
        m_selection.clear();
        m_hand = {};
    } else if (!m_hand.empty() && m_hand.source() != Hand::Source::Table) {
        // Let go of held tiles that a rival has placed. A fragment keeps them, as they show where it belongs.
        TableFragment tiles = m_hand.tiles();
        const Board& board = m_editor.snapshot()->state.board();
        if (std::erase_if(tiles, [&](const LaidTile& held) { return board.confirmation(held.tile) != nullptr; }) > 0)
            m_hand = {m_hand.source(), std::move(tiles)};
    }
    rebuild();
    deselectPlaced();
}

void BoardEditModel::deselectPlaced()
{
    const Grid grid = m_layout.grid();
    const auto isPlaced = [&](Spot spot) {
        const auto cell = grid.cellAt(spot);
        return cell && m_layout.at(*cell).kind == Slot::Kind::Confirmed;
    };
    if (m_cursor && std::ssize(m_layout.board().confirmed()) == grid.size())
        select({}, std::nullopt);
    else if (std::erase_if(m_selection, isPlaced) > 0)
        emit selectionChanged();
}

void BoardEditModel::rebuild()
{
    const bool lifted = m_hand.source() != Hand::Source::Tray;
    m_layout = Layout(m_editor.snapshot(), m_showsProposals, lifted ? m_hand.tiles() : TableFragment());
    m_landing.reset();
    emit layoutChanged();
    findLanding();
}

void BoardEditModel::hold(Hand hand, std::optional<Spot> anchor)
{
    const bool uncovers = m_hand.source() != Hand::Source::Tray || hand.source() != Hand::Source::Tray;
    m_hand = std::move(hand);
    m_anchor = anchor;
    if (uncovers)
        rebuild();
    else
        findLanding();
}

void BoardEditModel::findLanding()
{
    m_landing.reset();
    if (m_anchor && !m_hand.empty()) {
        // With a confirmed tile in it, a fragment can lie on the board in one way only.
        if (const auto home = m_layout.grid().cellAt(*m_anchor) ? m_hand.confirmedHome(m_layout) : std::nullopt)
            m_hand.turn(home->turns);
        m_landing = m_hand.landingAt(m_layout, *m_anchor);
    }
    emit handChanged();
}

void BoardEditModel::dropOnBoard(Spot grip)
{
    const Grid grid = m_layout.grid();
    const Hand::Source source = m_hand.source();
    const TableFragment held = hovering();
    std::vector<Placement> placements;
    std::set<Spot> spots;
    std::set<Tile> displaced;
    for (const auto& [tile, spot, turns] : held) {
        if (const auto cell = grid.cellAt(spot); cell && m_layout.board().isFree({tile, *cell})) {
            placements.push_back({tile, *cell, turns});
            spots.insert(spot);
        } else if (m_layout.board().table().find(tile)) {
            displaced.insert(tile);
        }
    }
    // A tile from the tray is meant to replace the pin that it covers.
    std::vector<Command> directives;
    if (source != Hand::Source::Tray)
        directives = makingRoom(m_layout, held, placements);
    for (const Command& lay : directives) {
        for (const LaidTile& laid : laidTilesOf(lay, grid))
            displaced.insert(laid.tile);
    }
    if (source == Hand::Source::Table)
        directives.push_back(dropCommand(placements, grid));
    else
        std::ranges::move(pinning(m_layout, placements, placements.size() > 1), std::back_inserter(directives));
    emptyHand();
    m_editor.perform(std::move(directives));
    m_displaced.merge(displaced);
    select(std::move(spots), grip);
}

void BoardEditModel::layOnTable(const TableFragment& tiles, Spot cursor)
{
    emptyHand();
    m_editor.perform({layCommand(tiles, m_layout.grid())});
    selectAt(cursor);
}

} // namespace beetledeck::jigsaw::ui
