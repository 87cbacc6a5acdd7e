#pragma once

#include "games/roundup/model/flow.h"
#include "widgets/common/canvas_parts.h"

namespace beetledeck::roundup::ui {

class CaveCanvas;
class Scene;

/// Arrows as wide as the coors expected in the coming move: toward the cage, and in and out of the aimed cave.
class FlowLayer : public MapLayer {
public:
    explicit FlowLayer(const CaveCanvas& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;
    /// Into the cage, and into its neighbours from further out.
    static std::vector<Passage> towardCage(const Scene& scene);
    /// As it would be if the aimed operation were carried out.
    static std::vector<Passage> aroundAim(const Scene& scene);

private:
    /// In a long tunnel, the arrow stands at the cave that it enters, unless it leaves `source`.
    void draw(QPainter& painter, std::vector<Passage> passages, Cave source, const QColor& colour) const;

    const CaveCanvas& m_canvas;
};

} // namespace beetledeck::roundup::ui
