#include "widgets/heist/scene/city_marks.h"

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
    painter.setBrush(theme.ours);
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

QColor bankColour(int money, const Theme& theme)
{
    return mixed(mixed(theme.faint, theme.ground, 0.25), theme.good,
                 std::min(std::sqrt(std::max(money, 0) / double{richBank}), 1.0));
}

void drawBank(QPainter& painter, QPointF centre, double side, std::optional<int> money, const Theme& theme)
{
    constexpr int poorBank = 10;
    const bool isWorthAVisit = money >= poorBank;
    const double reach = side * (isWorthAVisit ? 0.5 : 0.27);
    enterUnitSquare(painter, centre, reach);
    painter.setPen(QPen(money ? theme.ground : theme.line, 1 / reach));
    painter.setBrush(money ? QBrush(bankColour(*money, theme)) : QBrush());
    painter.drawPolygon(QPolygonF({{0, -1}, {1, -0.45}, {1, 0.85}, {-1, 0.85}, {-1, -0.45}}));
    painter.restore();
    if (side >= 16 && (isWorthAVisit || !money))
        drawSign(painter, centre + QPointF(0, side * 0.04), side * (money && money < 100 ? 0.54 : 0.42),
                 money ? QString::number(*money) : "?", money ? theme.ground : theme.faint);
}

void drawAccess(QPainter& painter, QPointF centre, double radius, Access access, const Theme& theme)
{
    if (access == Access::Opens)
        return;
    enterUnitSquare(painter, centre, radius);
    painter.setBrush(access == Access::Locked ? theme.warning : theme.faint);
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
    const QRectF ring(-0.86, -0.86, 1.72, 1.72);
    painter.setPen(QPen(mixed(theme.ground, colour, 0.35), 0.2));
    painter.setBrush(held ? colour : theme.ground);
    painter.drawEllipse(ring);
    painter.setPen(QPen(colour, 0.28, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(ring, 90 * 16, -qRound(std::min(load, 1.0) * 360 * 16));
    painter.setPen(Qt::NoPen);
    painter.setBrush(held ? theme.ground : colour);
    if (count == 1) {
        painter.drawEllipse(QPointF(0, -0.26), 0.24, 0.24);
        painter.drawChord(QRectF(-0.42, 0.04, 0.84, 0.84), 0, 180 * 16);
    }
    painter.restore();
    if (count > 1)
        drawSign(painter, centre, 1.2 * radius, QString::number(count), colour);
}

} // namespace beetledeck::heist::ui
