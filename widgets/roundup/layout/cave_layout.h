#pragma once

#include "widgets/roundup/layout/placement.h"

#include <QPolygonF>
#include <QString>

namespace beetledeck::roundup::ui {

/// Places the caves so that tunnels are short. The same graph always gets the same places. May take a second, so
/// not for the GUI thread.
Placement layOutCaves(const CaveGraph& graph);
/// A rougher layout to show meanwhile. Its time is linear in the number of caves.
Placement sketchCaves(const CaveGraph& graph);

/// A hash that identifies a system of caves, also across runs.
QString fingerprint(const CaveGraph& graph);

/// The centre at the origin, and the caves two or three steps around it, as many as stay legible.
Placement layOutRings(const CaveGraph& graph, Cave centre);

/// Every cave, on rings around the centre. Quick, but the inner rings may be crowded.
QPolygonF layOutRadially(const CaveGraph& graph, Cave centre);

/// Moves the points until the distance between any two caves is close to the number of tunnels between them.
QPolygonF reduceStress(const CaveGraph& graph, QPolygonF points);

/// If most caves are joined to one hub, spreads the others evenly in an ellipse around it. Otherwise returns nothing.
QPolygonF layOutAroundHub(const CaveGraph& graph, double aspect);

/// Lays out a hub with long arms: the hub on the left, and each arm as a row next to the arms that it is joined to. A
/// radial layout would leave most of the screen empty. The result is empty for any other shape.
QPolygonF layOutArms(const CaveGraph& graph, double aspect);

} // namespace beetledeck::roundup::ui
