#pragma once

#include "widgets/jigsaw/shown_board.h"

// The directives for each change that the operator can make without taking tiles in hand. None, if it does not apply.
namespace beetledeck::jigsaw::ui {

/// If one of the pins that go `together` is wrong, all are lifted.
std::vector<Command> pinning(const Layout& layout, const std::vector<Placement>& placements, bool together);
/// Lays on the table the pins that `placements` would cover, and those of the `held` tiles that are left out of them.
std::vector<Command> makingRoom(const Layout& layout, const TableFragment& held,
                                const std::vector<Placement>& placements);
std::vector<Command> pinningProposals(const Layout& layout, const std::set<Spot>& spots);
/// Rules out proposals, lifts pins, and takes tiles off the table.
std::vector<Command> clearing(const Layout& layout, const std::set<Spot>& spots);
std::vector<Command> clearingTable(const Layout& layout);
std::vector<Command> spreading(const Layout& layout);

/// Only until a confirmed tile has settled which way is up.
bool canTurnPicture(const Layout& layout);
std::vector<Command> turningPicture(const Layout& layout);

} // namespace beetledeck::jigsaw::ui
