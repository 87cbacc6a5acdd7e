#pragma once

#include "widgets/heist/layers/sprite_cache.h"
#include "widgets/heist/layers/terrain.h"
#include "widgets/heist/scene/city_scene.h"

#include <QBitArray>

// The map's layers, from the bottom to the top. Each has a source file of its own.
namespace beetledeck::heist::ui {

struct Label {
    /// Labels are placed in this order.
    enum class Rank { Plan, OwnTeam, Stop, Bank, OtherTeam };

    Rank rank = Rank::Bank;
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

    QRectF keepClear(QPointF centre, double reach)
    {
        return marks.emplace_back(centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    }
};

/// The fog and the explored streets.
class GroundLayer : public MapLayer {
public:
    GroundLayer(const CityScene& scene, Terrain& terrain) : m_scene(scene), m_terrain(terrain) {}

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    const CityScene& m_scene;
    Terrain& m_terrain;
};

/// Where the teams are going: the operator's assignments and the pilot's routes.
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

/// The label and the way of the plan that is pointed at or chosen, or else of the offers that would leave now.
class PlanLayer : public MapLayer {
public:
    PlanLayer(const CityScene& scene, LabelRequests& labels) : m_scene(scene), m_labels(labels) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    void paintPlan(QPainter& painter, const Theme& theme, const Plan& shown, bool chosen);
    void markOffer(const Theme& theme, const Plan& offer, int number);
    void frameBank(QPainter& painter, const Theme& theme, Cell cell);

    const CityScene& m_scene;
    LabelRequests& m_labels;
};

/// The banks. Their money, their security, and whether the selected team can open them, appear with zoom.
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

/// The nest, the teams with their names and loads, and the selected team's stops in order.
class TeamLayer : public MapLayer {
public:
    TeamLayer(const CityScene& scene, LabelRequests& labels) : m_scene(scene), m_labels(labels) {}

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    void labelStops(const Theme& theme, const Team& team);
    /// Draws one team, or a crowd.
    void paintTeams(QPainter& painter, const Theme& theme, const std::vector<const Team*>& teams);

    const CityScene& m_scene;
    LabelRequests& m_labels;
    SpriteCache m_sprites;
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

/// A replayed turn's orders, the order that is pointed at in the list, and the keyboard's cursor.
class OrderLayer : public MapLayer {
public:
    explicit OrderLayer(const CityScene& scene) : m_scene(scene) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    void paintReplayedOrders(QPainter& painter, const Theme& theme) const;
    void paintPointedOrder(QPainter& painter, const Theme& theme, const Command& command) const;
    /// Returns where the command's team stands, or else the nest's place.
    QPointF originOf(const Command& command) const;

    const CityScene& m_scene;
};

/// What is explored, in a corner, with the coins taken from each bank and the part that the map shows.
class MinimapLayer : public MapLayer {
public:
    MinimapLayer(const CityScene& scene, const Terrain& terrain) : m_scene(scene), m_terrain(terrain) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const CityScene& m_scene;
    const Terrain& m_terrain;
};

} // namespace beetledeck::heist::ui
