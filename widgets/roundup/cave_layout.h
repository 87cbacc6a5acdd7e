#pragma once

#include "games/roundup/model/cave_graph.h"

#include <QPointF>

namespace beetledeck::roundup::ui {

/// Places the caves so that tunnels are short and caves about one unit apart at least. The same graph always gets
/// the same places. Takes up to a few seconds, so not for the GUI thread.
PerCave<QPointF> layOutCaves(const CaveGraph& graph);

/// Tells one system of caves from another, across runs.
QString fingerprint(const CaveGraph& graph);

} // namespace beetledeck::roundup::ui
