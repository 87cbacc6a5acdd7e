#pragma once

#include "widgets/roundup/layout/placement.h"

#include <QString>

namespace beetledeck::roundup::ui {

/// Places the caves so that tunnels are short. The same graph always gets the same places. May take many seconds, so
/// not for the GUI thread.
Placement layOutCaves(const CaveGraph& graph);
/// A rougher layout to show meanwhile. Its time is linear in the number of caves.
Placement sketchCaves(const CaveGraph& graph);

/// A hash that identifies a system of caves, also across runs.
QString fingerprint(const CaveGraph& graph);

} // namespace beetledeck::roundup::ui
