#pragma once

#include "games/roundup/model/flow.h"
#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// Arrows whose width shows the coors expected in the coming move: toward the cage, and in and out of the aimed cave.
class FlowLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
    /// The flows into the cage, and into its neighbours from further out.
    static std::vector<TunnelFlow> towardCage(const Scene& scene);
    /// The flows in and out of the aimed cave, if the aimed operation were carried out.
    static std::vector<TunnelFlow> aroundAim(const Scene& scene);

private:
    /// In a long tunnel, the arrow stands at the cave that it enters, unless it leaves `source`.
    void draw(QPainter& painter, std::vector<TunnelFlow> flows, Cave source, const QColor& colour) const;
};

} // namespace beetledeck::roundup::ui
