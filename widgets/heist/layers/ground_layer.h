#pragma once

#include "widgets/heist/layers/terrain.h"
#include "widgets/heist/scene/city_scene.h"

namespace beetledeck::heist::ui {

/// The fog, the explored streets and, close up, the grid.
class GroundLayer : public MapLayer {
public:
    GroundLayer(const CityScene& scene, Terrain& terrain) : m_scene(scene), m_terrain(terrain) {}

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    const CityScene& m_scene;
    Terrain& m_terrain;
};

} // namespace beetledeck::heist::ui
