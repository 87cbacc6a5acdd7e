#pragma once

#include "widgets/common/legend.h"
#include "widgets/jigsaw/bench.h"

namespace beetledeck::jigsaw::ui {

void fillLegend(Legend& legend);
/// What the operator can do now. `asking` is true while a doubt waits for its answer. The snapshot may be null.
QString hintFor(const Bench& bench, bool asking, const Snapshot* snapshot);

} // namespace beetledeck::jigsaw::ui
