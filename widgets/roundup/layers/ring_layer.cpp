#include "widgets/roundup/layers/ring_layer.h"

#include "widgets/common/marks.h"
#include "widgets/roundup/focus_map.h"

namespace beetledeck::roundup::ui {

void RingLayer::paint(QPainter& painter, const Theme& theme)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const double radius : m_canvas.radii())
        drawRing(painter, m_canvas.toScreen(QPointF()), radius * m_canvas.scale(),
                 QPen(translucent(theme.ink, 0.13), 0));

    const int centre = m_canvas.centre()->value;
    const bool follows = !m_canvas.scene().chosen() && m_canvas.centre() == m_canvas.scene().state().cage();
    painter.setPen(theme.faint);
    painter.drawText(
        m_canvas.rect().adjusted(8, 6, -8, -6), Qt::AlignTop | Qt::AlignLeft,
        (follows ? QObject::tr("Around the cage, in cave %1") : QObject::tr("Around cave %1")).arg(centre));
}

} // namespace beetledeck::roundup::ui
