#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"
#include "widgets/roundup/layers/glow_image.h"

namespace beetledeck::roundup::ui {

/// The opaque bottom layer: the glow and the tunnels. Those of the cage and of the aimed cave are highlighted.
class BackgroundLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;

private:
    QList<QLineF> pickedTunnels() const;

    GlowImage m_glow;
};

} // namespace beetledeck::roundup::ui
