#include "tests/widgets/jigsaw/jigsaw_rig.h"

namespace beetledeck::jigsaw::ui {
namespace {

Overrides smallWorld(Overrides changes)
{
    changes.insert({{"columns", JigsawRig::grid.columns}, {"rows", JigsawRig::grid.rows}, {"first_round_turn", 0}});
    return changes;
}

} // namespace

JigsawRig::JigsawRig(Mode mode, const Overrides& changes) : ConsoleRig({"B1"}, smallWorld(changes), mode)
{
    test::eventually([&] { return snapshot<Snapshot>().solution != nullptr; });
    key(Qt::Key_Z);
    settle();
    truth = ask<Referee>([](const auto& world) { return world.unplaced(); });
    std::ranges::sort(truth, {}, &Placement::cell);
}

double JigsawRig::trueScore()
{
    return ask<Referee>([](const auto& world) { return world.score(0); });
}

bool JigsawRig::awaitSolver()
{
    return settle() && test::eventually(
                           [&] { return editModel().shown().snapshot().solvedRevision == state().board().revision(); });
}

int JigsawRig::guessesSent()
{
    return static_cast<int>(std::ranges::count_if(
        client().wire(), [](const WireEntry& entry) { return entry.command.startsWith("GUESS"); }));
}

void JigsawRig::lay(const LaidTile& laid, const std::function<void()>& turn)
{
    const auto& entries = tray().entries();
    const int index = static_cast<int>(
        std::ranges::find(entries, laid.tile, [](const Fit& entry) { return entry.laid.tile; }) - entries.begin());
    tray().reveal(index);
    QWidget& from = *tray().viewport();
    test::drag(from, tray().entryRect(index).center(), from.mapFromGlobal(board().mapToGlobal(centre(laid.spot))), {},
               [&] {
                   // A whole turn first, so that turning is exercised whatever the tile needs.
                   for (int turns = 4 + ((laid.turns - editModel().held().tiles().at(0).turns) & 3); turns > 0; --turns)
                       turn ? turn() : key(Qt::Key_R);
               });
    settle();
}

} // namespace beetledeck::jigsaw::ui
