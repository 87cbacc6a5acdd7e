#pragma once

#include "widgets/jigsaw/editing/shown_board.h"

// Each function returns the directives for one editing action, or none if the action does not apply.
namespace beetledeck::jigsaw::ui {

/// With `together` the pins form a group, so that one miss removes all of them.
std::vector<Command> pinDirectives(const ShownBoard& shown, const std::vector<Placement>& placements, bool together);
/// Moves to the table the pins that `placements` would cover, and the `held` pins that are not in `placements`.
std::vector<Command> makeRoomDirectives(const ShownBoard& shown, const TableFragment& held,
                                        const std::vector<Placement>& placements);
std::vector<Command> pinProposalsDirectives(const ShownBoard& shown, const std::set<Spot>& spots);
/// Asks the pilot to value the open cells among the spots as a plan.
std::vector<Command> draftDirectives(const ShownBoard& shown, const std::set<Spot>& spots);
/// Rules out proposals, lifts pins, and takes tiles off the table.
std::vector<Command> clearDirectives(const ShownBoard& shown, const std::set<Spot>& spots);
std::vector<Command> clearQueueDirectives(const ShownBoard& shown);
std::vector<Command> clearTableDirectives(const ShownBoard& shown);
std::vector<Command> spreadDirectives(const ShownBoard& shown);

/// The picture can be turned only until a confirmed tile fixes its orientation.
bool canTurnPicture(const ShownBoard& shown);
std::vector<Command> turnPictureDirectives(const ShownBoard& shown);

} // namespace beetledeck::jigsaw::ui
