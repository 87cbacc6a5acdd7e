#pragma once

#include "widgets/common/canvas.h"
#include "widgets/common/canvas_parts.h"
#include "widgets/roundup/layout/placement.h"
#include "widgets/roundup/scene/scene.h"

namespace beetledeck::roundup::ui {

/// A canvas that shows caves, and converts between them and the screen. A subclass decides which caves, and where.
class CaveCanvas : public Canvas {
    Q_OBJECT

public:
    Scene& scene() const { return m_scene; }
    const Placement& placement() const { return m_placement; }
    bool laidOut() const { return !m_placement.caves.empty(); }
    bool shows(Cave cave) const { return laidOut() && m_placement.places[cave].has_value(); }
    bool shows(const Operation& operation) const;
    /// The cave must be one that is shown.
    QPointF screenPlace(Cave cave) const { return toScreen(*m_placement.places[cave]); }
    /// The radius in pixels of a cave at the top of the heat scale. The others are smaller.
    double caveRadius() const;
    double caveRadius(Cave cave) const;
    /// Whether there is room for every cave's count.
    bool isZoomedIn() const { return !isMiniature() && scale() >= 50; }
    /// The same for the marks of cages and plans, which stay large on a crowded map.
    double markRadius() const { return std::max(caveRadius(), isMiniature() ? 2.0 : 8.0); }

    /// `slack` is in pixels beyond the cave's rim.
    std::optional<Cave> caveAt(QPointF screen, double slack) const;
    Scene::Spot spotAt(QPointF screen) const;

protected:
    CaveCanvas(Scene& scene, double largestScale);

    void setPlacement(Placement placement);
    void place(Cave cave, QPointF world);

    void paintWorld(QPainter& painter, const Theme& theme) override;
    void moveCursor(QPoint direction, bool shifted) override;
    void activateCursor() override;

private:
    Scene& m_scene;
    Placement m_placement;
};

/// The base of the layers and tools of a CaveCanvas. `Base` is MapLayer or MouseTool.
template <class Base>
class CaveCanvasPart : public Base {
public:
    explicit CaveCanvasPart(const CaveCanvas& canvas) : m_canvas(canvas) {}

protected:
    const CaveCanvas& m_canvas;
};

} // namespace beetledeck::roundup::ui
