#pragma once

#include "widgets/heist/layers/label_layer.h"

namespace beetledeck::heist::ui {

/// The money that is really in the banks, and every gang's teams in its colour.
class TruthLayer : public MapLayer {
public:
    TruthLayer(const CityScene& scene, LabelRequests& labels) : m_scene(scene), m_labels(labels) {}

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    void paintBank(QPainter& painter, const Theme& theme, const TrueBank& bank);

    const CityScene& m_scene;
    LabelRequests& m_labels;
    SpriteCache m_bankSprites;
    SpriteCache m_teamSprites;
};

} // namespace beetledeck::heist::ui
