#pragma once

#include "widgets/heist/layers/label_layer.h"

namespace beetledeck::heist::ui {

/// The nest and the banks. Their money, security and whether the selected team can open them appear with zoom.
class BankLayer : public MapLayer {
public:
    BankLayer(const CityScene& scene, LabelRequests& labels) : m_scene(scene), m_labels(labels) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    void paintBank(QPainter& painter, const Theme& theme, const Bank& bank, std::optional<int> money);

    const CityScene& m_scene;
    LabelRequests& m_labels;
    SpriteCache m_sprites;
    /// The estimated money by bank. It is computed when first needed, because that costs far more than the drawing.
    std::vector<std::optional<int>> m_money;
    std::shared_ptr<const Snapshot> m_estimated;
};

} // namespace beetledeck::heist::ui
