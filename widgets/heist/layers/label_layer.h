#pragma once

#include "widgets/heist/layers/sprite_cache.h"
#include "widgets/heist/scene/city_scene.h"

#include <QBitArray>

namespace beetledeck::heist::ui {

struct Label {
    /// Labels are placed in this order. Those of the first two ranks are shown even if they overlap something.
    enum class Rank { SelectedTeam, Stop, OwnTeam, Yield, Money, OtherTeam, Security };
    enum class Side { Below, Above, Corner };

    Rank rank = Rank::Security;
    Side side = Side::Below;
    QPointF centre; ///< the centre of the mark that the label belongs to
    double reach = 0;
    QString text;
    QColor ink;
    QColor background;
};

/// The labels that the layers request while they paint one frame, and the marks that labels must not cover.
struct LabelRequests {
    std::vector<Label> labels;
    std::vector<QRectF> marks;

    void keepClear(QPointF centre, double reach)
    {
        marks.emplace_back(centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    }
};

/// The labels that the layers below have asked for in this frame. One that would cover a mark or another label is left
/// out, and appears with zoom.
class LabelLayer : public MapLayer {
public:
    LabelLayer(const CityScene& scene, LabelRequests& requests) : m_scene(scene), m_requests(requests) {}
    void paint(QPainter& painter, const Theme& theme) override;

private:
    bool isFree(const QRectF& box) const;
    void take(const QRectF& box);
    QRect patchesOf(const QRectF& box) const;

    const CityScene& m_scene;
    LabelRequests& m_requests;
    SpriteCache m_sprites;
    QSize m_patches;
    QBitArray m_taken;
};

} // namespace beetledeck::heist::ui
