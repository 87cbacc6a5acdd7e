#pragma once

#include "games/roundup/model/cave_graph.h"

#include <QLineF>
#include <QList>

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// Decides how much of each tunnel is drawn. On a crowded map, long tunnels would hide the caves, so they become stubs.
class TunnelShapes {
public:
    explicit TunnelShapes(const CaveCanvas& canvas);

    /// `share` is how far along the tunnel, from 0 to 1.
    bool isDrawnAt(const Tunnel& tunnel, double share) const;
    /// Returns the tunnels' lines in the screen's coordinates.
    QList<QLineF> lines() const;

private:
    /// The share of the tunnel that is drawn from each end; a half if it is whole.
    double drawnShare(const Tunnel& tunnel) const;
    double lengthOf(const Tunnel& tunnel) const;

    const CaveCanvas& m_canvas;
    bool m_crowded = false;
};

} // namespace beetledeck::roundup::ui
