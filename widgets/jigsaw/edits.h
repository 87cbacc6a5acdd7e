#pragma once

#include "widgets/jigsaw/shown_board.h"

// Each function returns the directives for one editing action, or none if the action does not apply.
namespace beetledeck::jigsaw::ui {

/// With `together` the pins form a group, so that one miss removes all of them.
std::vector<Command> pinning(const Layout& layout, const std::vector<Placement>& placements, bool together);
/// Moves to the table the pins that `placements` would cover, and the `held` pins that are not in `placements`.
std::vector<Command> makingRoom(const Layout& layout, const TableFragment& held,
                                const std::vector<Placement>& placements);
std::vector<Command> pinningProposals(const Layout& layout, const std::set<Spot>& spots);
/// Rules out proposals, lifts pins, and takes tiles off the table.
std::vector<Command> clearing(const Layout& layout, const std::set<Spot>& spots);
std::vector<Command> clearingTable(const Layout& layout);
std::vector<Command> spreading(const Layout& layout);

/// The picture can be turned only until a confirmed tile fixes its orientation.
bool canTurnPicture(const Layout& layout);
std::vector<Command> turningPicture(const Layout& layout);

} // namespace beetledeck::jigsaw::ui
