#include "widgets/heist/scene/city_marks.h"

#include <QPainterPath>

namespace beetledeck::heist::ui {
namespace {

/// Saves the painter, and transforms it so that a shape can be drawn between -1 and 1.
void enterUnitSquare(QPainter& painter, QPointF centre, double reach)
{
    painter.save();
    painter.translate(centre);
    painter.scale(reach, reach);
    painter.setPen(Qt::NoPen);
}

QPainterPath bankShape(bool small)
{
    QPainterPath path;
    path.addPolygon(QPolygonF({{0, -0.95}, {1, -0.42}, {1, -0.28}, {-1, -0.28}, {-1, -0.42}, {0, -0.95}}));
    const double width = small ? 0.44 : 0.38;
    for (const double middle : {-0.64, 0.0, 0.64})
        path.addRect(middle - width / 2, -0.28, width, 0.86);
    path.addRect(-1, 0.58, 2, 0.3);
    return path;
}

} // namespace

Access accessFor(double chance)
{
    return chance >= 0.85 ? Access::Opens : chance < 0.05 ? Access::Locked : Access::Unsure;
}

void drawNest(QPainter& painter, QPointF centre, double reach, const Theme& theme)
{
    enterUnitSquare(painter, centre, reach);
    painter.setPen(QPen(theme.ground, 1.5 / reach));
    painter.setBrush(theme.warning);
    painter.drawPolygon(QPolygonF({{0, -1.2},
                                   {1.2, -0.05},
                                   {0.85, -0.05},
                                   {0.85, 0.9},
                                   {0.25, 0.9},
                                   {0.25, 0.2},
                                   {-0.25, 0.2},
                                   {-0.25, 0.9},
                                   {-0.85, 0.9},
                                   {-0.85, -0.05},
                                   {-1.2, -0.05}}));
    painter.restore();
}

void drawBank(QPainter& painter, QPointF centre, double side, std::optional<double> money, const Theme& theme)
{
    enterUnitSquare(painter, centre, side / 2);
    const QPainterPath path = bankShape(side < 14);
    // The low end of the colour scale looks like the background, so an empty bank needs an outline to be seen.
    const QColor fill = money ? theme.heat(*money / richestBank) : theme.ground;
    const QColor edge = money ? mixed(fill, theme.ink, 0.55) : theme.faint;
    painter.strokePath(path, QPen(edge, (side < 14 ? 2 : 3.4) / side, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
    painter.fillPath(path, fill);
    painter.restore();
}

void drawAccess(QPainter& painter, QPointF centre, double radius, Access access, const Theme& theme)
{
    if (access == Access::NotShown)
        return;
    enterUnitSquare(painter, centre, radius);
    painter.setBrush(access == Access::Opens ? theme.good : access == Access::Locked ? theme.danger : theme.faint);
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setPen(
        QPen(theme.ground, access == Access::Opens ? 0.32 : 0.24, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (access == Access::Opens) {
        painter.drawPolyline(QPolygonF({{-0.48, 0.05}, {-0.12, 0.42}, {0.5, -0.36}}));
    } else if (access == Access::Locked) {
        painter.drawArc(QRectF(-0.3, -0.62, 0.6, 0.9), 0, 180 * 16);
        painter.fillRect(QRectF(-0.52, -0.14, 1.04, 0.74), theme.ground);
    } else {
        painter.drawArc(QRectF(-0.32, -0.6, 0.64, 0.62), 170 * 16, -260 * 16);
        painter.drawLine(QLineF(0, 0.02, 0, 0.16));
        painter.drawLine(QLineF(0, 0.55, 0, 0.58));
    }
    painter.restore();
}

void drawTeam(QPainter& painter, QPointF centre, double radius, double load, bool held, const Theme& theme)
{
    const QColor colour = held ? theme.ours : theme.ghost;
    enterUnitSquare(painter, centre, radius);
    painter.setPen(QPen(held ? theme.ground : colour, 1.3 / radius));
    painter.setBrush(held ? colour : theme.ground);
    painter.drawEllipse(QPointF(), 0.95, 0.95);
    painter.setPen(Qt::NoPen);
    painter.setBrush(held ? theme.ground : colour);
    painter.drawEllipse(QPointF(0, -0.28), 0.27, 0.27);
    painter.drawChord(QRectF(-0.5, 0.06, 1, 1), 0, 180 * 16);
    if (load > 0) {
        painter.setPen(QPen(theme.warning, 0.34, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(QRectF(-1, -1, 2, 2), 90 * 16, -qRound(std::min(load, 1.0) * 360 * 16));
    }
    painter.restore();
}

void drawGlow(QPainter& painter, QPointF centre, double radius, const Theme& theme)
{
    QRadialGradient glow(centre, radius);
    glow.setStops(
        {{0, translucent(theme.good, 0.55)}, {0.55, translucent(theme.good, 0.25)}, {1, translucent(theme.good, 0)}});
    painter.fillRect(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), glow);
}

} // namespace beetledeck::heist::ui
