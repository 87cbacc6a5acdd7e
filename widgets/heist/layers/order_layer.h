#pragma once

#include "widgets/heist/scene/city_scene.h"

namespace beetledeck::heist::ui {

/// The pilot's proposals, the order that is pointed at in the list, and the keyboard's cursor.
class OrderLayer : public MapLayer {
public:
    explicit OrderLayer(const CityScene& scene) : m_scene(scene) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    void paintProposals(QPainter& painter, const Theme& theme) const;
    void paintPointedOrder(QPainter& painter, const Theme& theme, const Command& command) const;
    /// Where the command's team stands, or else the nest.
    QPointF originOf(const Command& command) const;

    const CityScene& m_scene;
};

} // namespace beetledeck::heist::ui
