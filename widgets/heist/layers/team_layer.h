#pragma once

#include "widgets/heist/layers/label_layer.h"

namespace beetledeck::heist::ui {

/// The teams with their numbers and loads, and the selected team's stops in order.
class TeamLayer : public MapLayer {
public:
    TeamLayer(const CityScene& scene, LabelRequests& labels) : m_scene(scene), m_labels(labels) {}

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    void labelStops(const Theme& theme, const Team& team);
    void labelTeam(const Theme& theme, const Team& team);

    const CityScene& m_scene;
    LabelRequests& m_labels;
    SpriteCache m_sprites;
};

} // namespace beetledeck::heist::ui
