#pragma once

#include "widgets/common/canvas_parts.h"
#include "widgets/roundup/layers/glow.h"

namespace beetledeck::roundup::ui {

/// The glow and the tunnels, with those of the cage and of the aimed cave picked out. It covers all under it.
class GroundLayer : public MapLayer {
public:
    explicit GroundLayer(const CaveCanvas& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    QList<QLineF> pickedTunnels() const;

    const CaveCanvas& m_canvas;
    Glow m_glow;
};

} // namespace beetledeck::roundup::ui
