#pragma once

#include "games/roundup/model/snapshot.h"

namespace beetledeck::roundup {

/// Packs what a replay shows of the intent: the best sites, and the chances at those and at the likely rivals' caves.
/// Journals store the bytes.
QByteArray writeIntent(const Intent& intent);
/// Returns an empty intent if there are no notes. Caves that the graph lacks are left out.
Intent readIntent(const QByteArray& notes, const CaveGraph& graph);

} // namespace beetledeck::roundup
