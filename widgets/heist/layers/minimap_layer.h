#pragma once

#include "widgets/heist/layers/terrain.h"
#include "widgets/heist/scene/city_scene.h"

namespace beetledeck::heist::ui {

/// The whole city in a corner, with the part that is shown.
class MinimapLayer : public MapLayer {
public:
    MinimapLayer(const CityScene& scene, const Terrain& terrain) : m_scene(scene), m_terrain(terrain) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const CityScene& m_scene;
    const Terrain& m_terrain;
};

} // namespace beetledeck::heist::ui
