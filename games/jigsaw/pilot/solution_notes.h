#pragma once

#include "games/jigsaw/model/solution.h"
#include "games/jigsaw/model/state.h"

namespace beetledeck::jigsaw {

/// The solution in about three bytes for each free tile, for the plan book's notes. Journals store this form.
QByteArray writeSolution(const Solution& solution, const State& state);

/// Empty if the notes are damaged, or belong to another round. A tile that was placed gets no usable proposal.
Solution readSolution(const QByteArray& notes, const Round& round);

/// The number of free tiles for which a person would see that the solutions differ. Blank tiles, which the solver
/// shuffles in every turn, do not count.
int countVisibleChanges(const Solution& before, const Solution& after, const Board& board);

} // namespace beetledeck::jigsaw
