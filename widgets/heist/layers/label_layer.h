#pragma once

#include "widgets/heist/city_scene.h"
#include "widgets/heist/layers/sprites.h"

#include <QBitArray>

namespace beetledeck::heist::ui {

struct Label {
    /// Who chooses a place first. The first two are shown even where there is none.
    enum class Rank { SelectedTeam, Stop, OwnTeam, Yield, Money, OtherTeam, Security };
    enum class Side { Below, Above, Corner };

    Rank rank = Rank::Security;
    Side side = Side::Below;
    QPointF centre; ///< of the mark that it names
    double reach = 0;
    QString text;
    QColor ink;
    QColor plate;
};

/// What the layers ask for while they paint one frame.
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
    Sprites m_sprites;
    QSize m_patches;
    QBitArray m_taken;
};

} // namespace beetledeck::heist::ui
