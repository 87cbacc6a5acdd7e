#pragma once

#include "widgets/common/canvas.h"
#include "widgets/roundup/layout/placement.h"
#include "widgets/roundup/scene.h"

namespace beetledeck::roundup::ui {

/// Some of the caves, with the scene's layers on them and its tool at hand. A subclass decides which, and where.
class CaveCanvas : public Canvas {
    Q_OBJECT

public:
    Scene& scene() const { return m_scene; }
    const Placement& placement() const { return m_placement; }
    /// Changes whenever a cave has come to rest in a new place.
    int placementRevision() const { return m_placementRevision; }
    bool laidOut() const { return !m_placement.caves.empty(); }
    bool shows(Cave cave) const { return laidOut() && m_placement.places[cave].has_value(); }
    bool shows(const Operation& operation) const;
    /// Of a cave that is shown.
    QPointF screenPlace(Cave cave) const { return toScreen(*m_placement.places[cave]); }
    /// In pixels, of the hottest cave; the others are smaller.
    double caveRadius() const;
    double caveRadius(double level) const;

    /// `slack` is in pixels beyond the cave's rim.
    std::optional<Cave> caveAt(QPointF screen, double slack) const;
    Scene::Spot spotAt(QPointF screen) const;

protected:
    CaveCanvas(Scene& scene, double largestScale);

    /// Over the layers that the subclass has added.
    void addCaveLayers(double numberedFromScale);
    void setPlacement(Placement placement);
    void place(Cave cave, QPointF world, bool atRest);

    void paintWorld(QPainter& painter, const Theme& theme) override;
    void moveCursor(QPoint direction, bool shifted) override;
    void activateCursor() override;

private:
    Scene& m_scene;
    Placement m_placement;
    int m_placementRevision = 0;
};

} // namespace beetledeck::roundup::ui
