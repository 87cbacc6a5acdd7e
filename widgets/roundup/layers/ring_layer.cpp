#include "widgets/common/marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void RingLayer::paint(QPainter& painter, const Theme& theme)
{
    const std::optional<Cave> centre = m_canvas.placement().centre;
    if (!centre)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const double radius : m_canvas.placement().ringRadii)
        drawRing(painter, m_canvas.toScreen(QPointF()), radius * m_canvas.scale(),
                 QPen(translucent(theme.ink, 0.13), 0));

    painter.setPen(theme.faint);
    painter.drawText(m_canvas.rect().adjusted(8, 6, -8, -6), Qt::AlignBottom,
                     QObject::tr("Around cave %1").arg(centre->value));
    if (const std::vector<Cave>& column = m_canvas.placement().elsewhere; !column.empty()) {
        const QPointF above = m_canvas.screenPlace(column.front()) - QPointF(0, m_canvas.markRadius() + 28);
        painter.drawText(QRectF(above, above) + (QMarginsF() + 100), Qt::AlignCenter, QObject::tr("Elsewhere"));
    }
}

} // namespace beetledeck::roundup::ui
