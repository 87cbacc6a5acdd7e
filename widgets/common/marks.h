#pragma once

#include "widgets/common/theme.h"

#include <QPainter>

// Marks that every map draws alike. All sizes are in screen pixels.
namespace beetledeck {

void drawArrow(QPainter& painter, QLineF line, const QPen& pen, double headSize = 9);
void drawCross(QPainter& painter, QPointF centre, double reach, const QPen& pen);
void drawRing(QPainter& painter, QPointF centre, double radius, const QPen& pen);
/// Draws four corner brackets, which mark the keyboard's cursor.
void drawBrackets(QPainter& painter, const QRectF& around, const QColor& colour);
/// Draws a plan's number, which is the same in the list and on the map.
void drawNumberBadge(QPainter& painter, QPointF centre, const QString& number, const Theme& theme);
QPen ghostPen(const Theme& theme);

/// Draws short labels beside points, and drops those that find no free place.
class Callouts {
public:
    Callouts(QPainter& painter, const Theme& theme) : m_painter(painter), m_theme(theme) {}
    void draw(QPointF anchor, double clearance, const QString& text, const QColor& colour);
    /// Keeps labels off a mark.
    void avoid(QPointF centre, double reach)
    {
        m_taken.emplace_back(centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    }

private:
    QPainter& m_painter;
    const Theme& m_theme;
    std::vector<QRectF> m_taken;
    int m_drawn = 0;
};

/// Escapes text for a tooltip, which would otherwise read a server's text as markup.
QString plainTip(const QString& text);
/// Formats in the user's locale. A whole number gets no decimals.
QString formatNumber(double number, int decimals = 1);

} // namespace beetledeck
