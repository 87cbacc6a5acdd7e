#pragma once

#include "widgets/heist/scene/city_scene.h"

namespace beetledeck::heist::ui {

/// Where the teams are going: the operator's assignments, the pilot's routes and the tour that is being put together.
class RouteLayer : public MapLayer {
public:
    explicit RouteLayer(const CityScene& scene) : m_scene(scene) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    void paintTeam(QPainter& painter, const Theme& theme, const Team& team) const;
    void paintLoop(QPainter& painter, const std::vector<Cell>& banks, const QPen& pen) const;
    void paintWay(QPainter& painter, Cell from, std::span<const Cell> stops, const QPen& pen) const;

    const CityScene& m_scene;
};

} // namespace beetledeck::heist::ui
