#pragma once

#include "widgets/roundup/layout/placement.h"

#include <QPolygonF>

namespace beetledeck::roundup::ui {

/// The centre at the origin, and the caves two or three steps around it, as many as stay legible.
Placement layOutRings(const CaveGraph& graph, Cave centre);

/// Every cave, on rings around the centre. Quick, but the inner rings may be crowded.
QPolygonF layOutRadially(const CaveGraph& graph, Cave centre);

/// For a hub that most caves are joined to: the others evenly in an ellipse around it. Empty for any other shape.
QPolygonF layOutAroundHub(const CaveGraph& graph, double aspect);

} // namespace beetledeck::roundup::ui
