#pragma once

#include "games/roundup/model/cave_graph.h"

#include <QLineF>
#include <QList>

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// Thousands of long tunnels only hide the caves, so in a thicket the long ones are drawn as a stub at each end.
class TunnelShapes {
public:
    explicit TunnelShapes(const CaveCanvas& canvas);

    /// `share` is how far along the tunnel, from 0 to 1.
    bool isDrawnAt(const Tunnel& tunnel, double share) const;
    /// In the screen's coordinates.
    QList<QLineF> lines() const;

private:
    /// The share of the tunnel that is drawn from each end; a half if it is whole.
    double drawnShare(const Tunnel& tunnel) const;
    double lengthOf(const Tunnel& tunnel) const;

    const CaveCanvas& m_canvas;
    bool m_thicket = false;
};

} // namespace beetledeck::roundup::ui
