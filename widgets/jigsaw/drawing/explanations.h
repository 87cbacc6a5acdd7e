#pragma once

#include "widgets/common/legend.h"
#include "widgets/jigsaw/editing/board_edit_model.h"

namespace beetledeck::jigsaw::ui {

/// The line at the top of the map that names its main marks, and counts the tiles. The legend has the other marks.
void drawKey(QPainter& painter, const State& state, const Theme& theme);
void fillLegend(Legend& legend);
/// The hint that tells what the operator can do now. `asking` is true while a doubt is shown, and `hasPlan` while a
/// plan is chosen. The snapshot may be null.
QString hintFor(const BoardEditModel& editModel, bool asking, bool hasPlan, bool operatorDrives,
                const Snapshot* snapshot);

} // namespace beetledeck::jigsaw::ui
