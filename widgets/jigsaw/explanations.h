#pragma once

#include "widgets/common/legend.h"
#include "widgets/jigsaw/board_edit_model.h"

namespace beetledeck::jigsaw::ui {

void fillLegend(Legend& legend);
/// What the operator can do now. `asking` is true while a doubt waits for its answer. The snapshot may be null.
QString hintFor(const BoardEditModel& editModel, bool asking, const Snapshot* snapshot);

} // namespace beetledeck::jigsaw::ui
