#pragma once

#include "games/heist/model/advice.h"
#include "widgets/heist/layers/label_layer.h"

namespace beetledeck::heist::ui {

/// A glow around the banks that would pay best for a raid, by the selected team if there is one.
class YieldLayer : public MapLayer {
public:
    YieldLayer(const CityScene& scene, LabelRequests& labels) : m_scene(scene), m_labels(labels) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const CityScene& m_scene;
    LabelRequests& m_labels;
    SpriteCache m_sprites;
    std::vector<RaidOption> m_raids;
    std::shared_ptr<const Snapshot> m_rankedSnapshot;
    const Team* m_rankedTeam = nullptr;
};

} // namespace beetledeck::heist::ui
