#include "widgets/common/marks.h"

#include <QTextDocument>

#include <algorithm>
#include <cmath>

namespace beetledeck {

void drawArrow(QPainter& painter, QLineF line, const QPen& pen, double headSize)
{
    if (line.length() < 1)
        return;
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across(-along.y(), along.x());
    const QPointF neck = line.p2() - along * headSize;
    painter.setPen(pen);
    if (line.length() > headSize)
        painter.drawLine(line.p1(), neck);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({line.p2(), neck + across * headSize / 2, neck - across * headSize / 2}));
}

void drawCross(QPainter& painter, QPointF centre, double reach, const QPen& pen)
{
    painter.setPen(pen);
    painter.drawLine(centre + QPointF(-reach, -reach), centre + QPointF(reach, reach));
    painter.drawLine(centre + QPointF(-reach, reach), centre + QPointF(reach, -reach));
}

void drawRing(QPainter& painter, QPointF centre, double radius, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void drawBrackets(QPainter& painter, const QRectF& around, const QColor& colour)
{
    painter.setPen(QPen(colour, 2));
    for (const QPointF corner : {around.topLeft(), around.topRight(), around.bottomLeft(), around.bottomRight()}) {
        const QPointF arm = (around.center() - corner) / 2;
        painter.drawPolyline(QPolygonF({corner + QPointF(arm.x(), 0), corner, corner + QPointF(0, arm.y())}));
    }
}

void drawNumberBadge(QPainter& painter, QPointF centre, const QString& number, const Theme& theme)
{
    const QRectF disc = QRectF(centre, centre) + (QMarginsF() + painter.fontMetrics().height() / 2.0 + 2);
    painter.setPen(QPen(theme.ground, 1.5));
    painter.setBrush(theme.ours);
    painter.drawEllipse(disc);
    painter.setPen(inkOn(theme.ours));
    painter.drawText(disc, Qt::AlignCenter, number);
}

QPen ghostPen(const Theme& theme)
{
    QPen pen(theme.ghost, 2);
    pen.setDashPattern({1.5, 2});
    return pen;
}

void Callouts::draw(QPointF anchor, double clearance, const QString& text, const QColor& colour)
{
    constexpr int most = 12;
    const QRectF window = m_painter.window();
    if (text.isEmpty() || m_drawn == most || !window.contains(anchor))
        return;
    QRectF box({}, m_painter.fontMetrics().size(0, text) + QSize(10, 4));
    const QPointF reach(box.width() / 2 + clearance, box.height() / 2 + clearance);
    // The top right corner comes last, because a plan's number goes there.
    for (const QPointF offset : {reach, -reach, QPointF(-reach.x(), reach.y()), QPointF(reach.x(), -reach.y())}) {
        box.moveCenter(anchor + offset);
        if (!window.contains(box) ||
            std::ranges::any_of(m_taken, [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        m_taken.push_back(box);
        ++m_drawn;
        m_painter.setPen(translucent(colour, 0.6));
        m_painter.setBrush(translucent(m_theme.ground, 0.88));
        m_painter.drawRoundedRect(box, 3, 3);
        m_painter.setPen(colour);
        m_painter.drawText(box, Qt::AlignCenter, text);
        return;
    }
}

QString plainTip(const QString& text)
{
    return text.isEmpty()
               ? text
               : Qt::convertFromPlainText(text, text.contains('\n') ? Qt::WhiteSpacePre : Qt::WhiteSpaceNormal);
}

QString formatNumber(double number, int decimals)
{
    return QLocale().toString(number, 'f', number == std::floor(number) ? 0 : decimals);
}

} // namespace beetledeck
