#pragma once

#include "games/jigsaw/server/referee.h"
#include "tests/support/console/console_rig.h"
#include "widgets/jigsaw/board_canvas.h"
#include "widgets/jigsaw/jigsaw_view.h"
#include "widgets/jigsaw/tray.h"

#include <QAction>

namespace beetledeck::jigsaw::ui {

/// The console on a solved puzzle of 8 by 6 tiles, whose truth the test knows. The tray is open.
struct JigsawRig : test::ConsoleRig {
    static constexpr Grid grid{8, 6};
    std::vector<Placement> truth; ///< by cell

    explicit JigsawRig(Mode mode = Mode::Manual, const Overrides& changes = {});

    BoardCanvas& board() { return find<BoardCanvas>(); }
    Tray& tray() { return find<Tray>(); }
    const BoardEditModel& editModel() { return find<View>().editModel(); }
    const ShownCell& cellAt(int cell) { return editModel().shown().at(Cell(cell)); }
    /// As the client has it.
    const State& state() { return snapshot<Snapshot>().state; }
    QPointF centre(int cell) { return board().screenRect(Cell(cell)).center(); }
    QPointF centre(Spot spot) { return board().screenRect(spot).center(); }
    void toggle(const QString& layer) { find<View>().findChild<QAction*>(layer)->toggle(); }
    double trueScore();
    int guessesSent();
    /// Waits until the view shows a solution for the current board.
    bool awaitSolver();

    /// Drags the tile from the tray, calling `turn` until it lies as wanted. By default that presses R.
    void lay(const LaidTile& laid, const std::function<void()>& turn = {});
    void place(const Placement& placement, const std::function<void()>& turn = {}) { lay(grid.laid(placement), turn); }
    /// Lays the tile that belongs in the cell, the right way up.
    void lay(int cell, Spot spot) { lay({truth[cell].tile, spot, truth[cell].turns}); }
};

} // namespace beetledeck::jigsaw::ui
