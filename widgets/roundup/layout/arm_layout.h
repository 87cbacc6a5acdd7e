#pragma once

#include "widgets/roundup/layout/placement.h"

#include <QPolygonF>

namespace beetledeck::roundup::ui {

/// Lays out a hub with long arms: the hub on the left, and each arm as a row next to the arms that it is joined to. A
/// radial layout would leave most of the screen empty. The result is empty for any other shape.
QPolygonF layOutArms(const CaveGraph& graph, double aspect);

} // namespace beetledeck::roundup::ui
