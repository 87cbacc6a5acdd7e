#include "games/jigsaw/scenery/props.h"

#include <QPainter>
#include <QPainterPath>

namespace beetledeck::jigsaw {
namespace {

constexpr QRgb timber = 0x5a3a22;
constexpr QRgb canvas = 0xf6f1e4;
constexpr QRgb lamplight = 0xffe07a;

QColor brightColour(Random& random)
{
    const int hue = random.below(360);
    return QColor::fromHsv(hue, random.between(160, 230), 235);
}

/// A gradient from left to right, so that even the tiles of a plain wall differ from each other.
QBrush shaded(const QColor& colour, double left, double right)
{
    QLinearGradient gradient(left, 0, right, 0);
    gradient.setStops({{0, colour.lighter(115)}, {1, colour.darker(135)}});
    return gradient;
}

void fillShape(QPainter& painter, const QPolygonF& corners, const QColor& colour)
{
    painter.setBrush(shaded(colour, corners.boundingRect().left(), corners.boundingRect().right()));
    painter.drawPolygon(corners);
}

void fillDisc(QPainter& painter, QPointF centre, double across, double down, const QColor& colour)
{
    painter.setBrush(shaded(colour, centre.x() - across, centre.x() + across));
    painter.drawEllipse(centre, across, down);
}

} // namespace

void paintBalloon(QPainter& painter, Random& random)
{
    const QColor colours[] = {brightColour(random), random.chance(0.5) ? QColor(canvas) : brightColour(random)};
    fillShape(painter, {{{-34, -52}, {34, -52}, {8, -14}, {-8, -14}}}, colours[0]);
    for (int gore = 0; gore < 4; ++gore)
        fillDisc(painter, {0, -76}, 44 - 12 * gore, 48, colours[gore % 2]);
    painter.fillRect(QRectF(-8, -14, 2, 14), QColor(timber));
    painter.fillRect(QRectF(6, -14, 2, 14), QColor(timber));
    fillShape(painter, {{{-10, -2}, {10, -2}, {8, 12}, {-8, 12}}}, QColor(0xa9763f));
}

void paintBird(QPainter& painter, Random& random)
{
    const double lift = random.real(30, 70);
    QPainterPath wings(QPointF(-90, -lift / 2));
    wings.quadTo(-35, -lift, 0, 0);
    wings.quadTo(35, -lift, 90, -lift / 3);
    painter.strokePath(wings, QPen(QColor(0x26263a), 16, Qt::SolidLine, Qt::RoundCap));
}

void paintBoat(QPainter& painter, Random& random)
{
    painter.setBrush(QColor(0, 20, 50, 80));
    painter.drawEllipse(QPointF(0, 4), 52, 7);
    fillShape(painter, {{{-50, -16}, {52, -18}, {36, 2}, {-40, 2}}}, brightColour(random).darker(140));
    painter.fillRect(QRectF(-2, -108, 4, 92), QColor(timber));
    fillShape(painter, {{{-5, -102}, {-5, -23}, {-46, -23}}}, QColor(canvas));
    fillShape(painter, {{{5, -94}, {46, -23}, {5, -23}}}, brightColour(random));
    fillShape(painter, {{{2, -110}, {20, -105}, {2, -100}}}, Qt::red);
}

void paintFlower(QPainter& painter, Random& random)
{
    painter.fillRect(QRectF(-3, -70, 6, 70), QColor(0x2c6626));
    painter.translate(0, -72);
    const QColor petals = random.chance(0.25) ? QColor(canvas) : brightColour(random);
    for (int petal = 0; petal < 6; ++petal) {
        painter.rotate(60);
        fillDisc(painter, {19, 0}, 15, 10, petals);
    }
    fillDisc(painter, {}, 9, 9, QColor(0xf2b822));
}

void paintHouse(QPainter& painter, Random& random)
{
    const int floors = random.between(1, 2);
    const int bays = random.between(2, 4);
    const double half = 14.0 * bays + 4;
    const double eaves = -18 - 30.0 * floors;
    fillShape(painter, QRectF(-half, eaves, 2 * half, -eaves), QColor::fromHsv(random.below(360), 70, 240));
    fillShape(painter, QRectF(half / 3, eaves - 44, 11, 34), QColor(0x8a4a3a));
    fillShape(painter, {{{-half - 9, eaves}, {-half / 2, eaves - 36}, {half / 2, eaves - 36}, {half + 9, eaves}}},
              QColor::fromHsv(random.below(28), 190, 185));
    for (int course = 1; course < 5; ++course) {
        const double reach = half + 9 - course * (half / 2 + 9) / 5;
        painter.fillRect(QRectF(-reach, eaves - course * 7.2, 2 * reach, 1.4), QColor(0, 0, 0, 60));
    }
    for (int index = 0; index < floors * bays; ++index) {
        const int floor = index / bays;
        const QRectF window(-half + 10 + 28 * (index % bays), -36 - 30 * floor, 16, index == 0 ? 36 : 18);
        painter.fillRect(window.adjusted(-2, -2, 2, 0), QColor(canvas));
        fillShape(painter, window, index == 0 ? QColor(timber) : QColor(random.chance(0.5) ? lamplight : 0x35507a));
    }
}

void paintLighthouse(QPainter& painter, Random& random)
{
    const QColor stripe = random.chance(0.6) ? QColor(0xd0342c) : QColor(0x23395b);
    for (int band = 0; band < 6; ++band) {
        const double half = 13 - band;
        const double y = -13.0 * band;
        fillShape(painter, {{{-half, y}, {half, y}, {half - 1, y - 13}, {1 - half, y - 13}}},
                  band % 2 == 0 ? stripe : QColor(canvas));
        painter.fillRect(QRectF(-1.5, y - 9, 3, 5), QColor(0x202838));
    }
    painter.setBrush(QColor(255, 240, 160, 90));
    painter.drawPolygon(QPolygonF({{0, -86}, {110, -100}, {110, -72}}));
    fillShape(painter, QRectF(-10, -81, 20, 3), QColor(0x30343c));
    fillShape(painter, QRectF(-5, -91, 10, 10), QColor(lamplight));
    fillShape(painter, {{{-8, -91}, {8, -91}, {0, -100}}}, stripe);
}

void paintTree(QPainter& painter, Random& random)
{
    fillShape(painter, {{{-5, 0}, {5, 0}, {2, -55}, {-2, -55}}}, QColor(timber));
    if (random.chance(0.45)) {
        for (int tier = 0; tier < 6; ++tier) {
            const double half = 30 - 4.3 * tier;
            const double y = -14 - 13.0 * tier;
            fillShape(painter, {{{-half, y}, {half, y}, {0, y - 28}}}, QColor::fromHsv(140, 180, 85 + 9 * tier));
        }
        return;
    }
    const int hue = random.chance(0.3) ? random.between(10, 45) : random.between(80, 125);
    for (int leaf = 0; leaf < 70; ++leaf) {
        const double reach = random.real(0, 30);
        const QPointF centre = QLineF::fromPolar(reach, random.real(0, 360)).p2() + QPointF(0, -66);
        const double size = random.real(4, 10);
        fillDisc(painter, centre, size, size, QColor::fromHsv(hue + random.below(14), 190, 90 + leaf * 3 / 2));
    }
}

void paintWindmill(QPainter& painter, Random& random)
{
    fillShape(painter, {{{-17, 0}, {17, 0}, {9, -58}, {-9, -58}}}, QColor(0xd9c7a3));
    fillShape(painter, {{{-12, -58}, {12, -58}, {0, -72}}}, QColor(0x9c3b2a));
    fillShape(painter, QRectF(-4, -13, 8, 13), QColor(timber));
    fillShape(painter, QRectF(-2.5, -36, 5, 7), QColor(lamplight));
    painter.translate(0, -60);
    painter.rotate(random.real(15, 75));
    for (int sail = 0; sail < 4; ++sail) {
        painter.rotate(90);
        fillShape(painter, QRectF(9, 0, 35, 10), QColor(canvas));
        painter.fillRect(QRectF(0, -1, 45, 2), QColor(timber));
        for (int slat = 0; slat < 6; ++slat)
            painter.fillRect(QRectF(9 + 6.8 * slat, 0, 1, 10), QColor(timber));
    }
}

} // namespace beetledeck::jigsaw
