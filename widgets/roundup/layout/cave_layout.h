#pragma once

#include "widgets/roundup/layout/placement.h"

#include <QString>

namespace beetledeck::roundup::ui {

/// Places the caves so that tunnels are short. The same graph always gets the same places. May take many seconds, so
/// not for the GUI thread.
Placement layOutCaves(const CaveGraph& graph);
/// A rougher picture to use meanwhile, in time that grows only as fast as the caves do.
Placement sketchCaves(const CaveGraph& graph);

/// Tells one system of caves from another, across runs.
QString fingerprint(const CaveGraph& graph);

} // namespace beetledeck::roundup::ui
