#pragma once

#include "games/roundup/model/cave_graph.h"

#include <QPointF>

#include <optional>

namespace beetledeck::roundup::ui {

/// With more tunnels than this, a cave's neighbours fit neither in rows nor on a ring.
inline constexpr int mostDrawnExits = 64;

/// The caves that a canvas shows, and where. Caves are about one unit apart at least.
struct Placement {
    std::vector<Cave> caves;
    std::vector<Tunnel> tunnels; ///< those with both ends shown
    PerCave<std::optional<QPointF>> places;
    std::optional<Cave> centre;    ///< set only if the caves are arranged around one cave
    std::vector<double> ringRadii; ///< one for each step from the centre; empty if the caves are packed in a disc
    std::vector<Cave> elsewhere;   ///< those beyond the rings, which stand in a column beside them
};

} // namespace beetledeck::roundup::ui
