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

void drawSign(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& colour)
{
    QFont font = boldFont(painter.font());
    font.setPixelSize(std::max(qRound(height), 1));
    painter.save();
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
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
    if (money) {
        // The low end of the colour scale looks like the background, so an empty bank needs an outline to be seen.
        const QColor fill = theme.heat(*money / richestBank);
        const QPainterPath path = bankShape(side < 14);
        painter.strokePath(path, QPen(mixed(fill, theme.ink, 0.55), (side < 14 ? 2 : 3.4) / side, Qt::SolidLine,
                                      Qt::SquareCap, Qt::RoundJoin));
        painter.fillPath(path, fill);
    } else {
        painter.setPen(QPen(translucent(theme.faint, 0.7), 2 / side));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(QPolygonF({{0, -0.9}, {0.8, -0.4}, {0.8, 0.85}, {-0.8, 0.85}, {-0.8, -0.4}}));
    }
    painter.restore();
    if (!money && side >= 14)
        drawSign(painter, centre + QPointF(0, side * 0.06), side * 0.6, "?", theme.faint);
}

void drawAccess(QPainter& painter, QPointF centre, double radius, Access access, const Theme& theme)
{
    if (access == Access::Opens)
        return;
    enterUnitSquare(painter, centre, radius);
    painter.setBrush(access == Access::Locked ? theme.danger : theme.faint);
    painter.drawEllipse(QPointF(), 1, 1);
    if (access == Access::Locked) {
        painter.setPen(QPen(theme.ground, 0.24));
        painter.drawArc(QRectF(-0.3, -0.62, 0.6, 0.9), 0, 180 * 16);
        painter.fillRect(QRectF(-0.52, -0.14, 1.04, 0.74), theme.ground);
    }
    painter.restore();
    if (access == Access::Unsure)
        drawSign(painter, centre, 1.7 * radius, "?", theme.ground);
}

void drawTeam(QPainter& painter, QPointF centre, double radius, double load, bool held, int count, const Theme& theme)
{
    const QColor colour = theme.ours;
    enterUnitSquare(painter, centre, radius);
    painter.setPen(QPen(held ? theme.ground : colour, 1.3 / radius));
    painter.setBrush(held ? colour : theme.ground);
    painter.drawEllipse(QPointF(), 0.95, 0.95);
    painter.setPen(Qt::NoPen);
    painter.setBrush(held ? theme.ground : colour);
    if (count == 1) {
        painter.drawEllipse(QPointF(0, -0.28), 0.27, 0.27);
        painter.drawChord(QRectF(-0.5, 0.06, 1, 1), 0, 180 * 16);
    }
    if (load > 0) {
        painter.setPen(QPen(theme.warning, 0.34, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(QRectF(-1, -1, 2, 2), 90 * 16, -qRound(std::min(load, 1.0) * 360 * 16));
    }
    painter.restore();
    if (count > 1)
        drawSign(painter, centre, 1.3 * radius, QString::number(count), colour);
}

} // namespace beetledeck::heist::ui
