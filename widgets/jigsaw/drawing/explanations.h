#pragma once

#include "widgets/common/legend.h"
#include "widgets/jigsaw/editing/board_edit_model.h"

namespace beetledeck::jigsaw::ui {

void fillLegend(Legend& legend);
/// Writes into the legend how many tiles of this picture are ours, the rivals' and open.
void countTiles(Legend& legend, const State& state);
/// The hint that tells what the operator can do now. `asking` is true while a doubt is shown, and `hasPlan` while a
/// plan is chosen. The snapshot may be null.
QString hintFor(const BoardEditModel& editModel, bool asking, bool hasPlan, bool operatorDrives,
                const Snapshot* snapshot);

} // namespace beetledeck::jigsaw::ui
