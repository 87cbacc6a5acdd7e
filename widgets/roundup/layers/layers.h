#pragma once

#include "games/roundup/model/flow.h"
#include "widgets/roundup/canvas/cave_canvas.h"

#include <QPixmap>

#include <map>
#include <tuple>

// The map's layers, from the bottom to the top. Each has a source file of its own.
namespace beetledeck::roundup::ui {

/// The opaque bottom layer: the ground and the tunnels. Those of the cage and of the aimed cave are highlighted.
class TunnelLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;

private:
    QList<QLineF> pickedTunnels() const;
};

/// Arrows whose width shows the coors expected in the coming move: toward the cage, and in and out of the aimed cave.
class FlowLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
    /// The flows into the cage, and into its neighbours from further out.
    static std::vector<TunnelFlow> towardCage(const Scene& scene);
    /// The flows in and out of the aimed cave, if the aimed operation were carried out.
    static std::vector<TunnelFlow> aroundAim(const Scene& scene);

private:
    /// In a long tunnel, the arrow stands at the cave that it enters, unless it leaves `source`.
    void draw(QPainter& painter, std::vector<TunnelFlow> flows, Cave source, const QColor& colour) const;
};

/// As a turn begins, the coors run along the tunnels that they likely took. Those that we caught are blue.
class MotionLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
};

/// The caves, whose size shows their heat. Only the rich ones have a colour, and a count before the map is zoomed in.
class CaveLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    const QPixmap& sprite(double radius, bool rich, int count, const Theme& theme);

    /// Sprites are kept by their looks, as thousands of circles are slow to draw and quick to copy.
    std::map<std::tuple<double, bool, int>, QPixmap> m_sprites;
    std::pair<double, QRgb> m_spritesFor;
};

/// Every team's cage, closures and catch in the last move, in the team's colour.
class TruthLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
};

/// The rivals' cages, our cage and closures, the plans, and the order that is pointed at.
class OrderLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;

private:
    void pointOut(QPainter& painter, const Operation& operation, const Theme& theme) const;
};

/// Labels for the plans, the orders that wait, and those of a replayed turn. One that finds no free room is dropped.
class CalloutLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
};

} // namespace beetledeck::roundup::ui
