#pragma once

#include "games/roundup/model/cave_graph.h"
#include "widgets/common/canvas.h"

#include <QPixmap>

namespace beetledeck::roundup::ui {

/// The tunnels in the window, kept as a picture: panning shifts it, and draws only the strips that come into view.
class TunnelLayer {
public:
    TunnelLayer() = default;
    /// `places` are in the canvas's world.
    TunnelLayer(const CaveGraph& graph, const PerCave<QPointF>& places);

    /// The canvas's background with the tunnels on it.
    const QPixmap& pictureFor(const Canvas& canvas, const Theme& theme);

private:
    void drawAll(const Canvas& canvas, const Theme& theme);
    /// `area` is in the picture's own pixels.
    void draw(const QRect& area, const Theme& theme);
    QList<QLineF> linesThrough(const QRect& area) const;

    std::vector<QLineF> m_tunnels;
    QPixmap m_picture;
    QPointF m_corner;   ///< the world's point at the picture's top left
    double m_scale = 0; ///< the picture's pixels for one unit of the world
    QColor m_ground;
    bool m_thicket = false;
};

} // namespace beetledeck::roundup::ui
