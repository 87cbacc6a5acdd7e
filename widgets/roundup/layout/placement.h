#pragma once

#include "games/roundup/model/cave_graph.h"

#include <QPointF>

#include <optional>

namespace beetledeck::roundup::ui {

/// With more tunnels than this, a cave's neighbours fit neither in rows nor on a ring.
inline constexpr int mostSpokes = 64;

/// The caves that a canvas shows, and where. Caves are about one unit apart at least.
struct Placement {
    std::vector<Cave> caves;
    std::vector<Tunnel> tunnels; ///< those with both ends shown
    PerCave<std::optional<QPointF>> places;
};

} // namespace beetledeck::roundup::ui
