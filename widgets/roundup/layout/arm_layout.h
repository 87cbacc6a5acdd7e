#pragma once

#include "widgets/roundup/layout/placement.h"

#include <QPolygonF>

namespace beetledeck::roundup::ui {

/// For a hub with long arms: the hub on the left and each arm a row, beside the arms that it is joined to. Spokes would
/// leave most of the screen empty. Empty for any other shape.
QPolygonF layOutArms(const CaveGraph& graph, double aspect);

} // namespace beetledeck::roundup::ui
