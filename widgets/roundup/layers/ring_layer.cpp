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

    const bool follows = !m_canvas.scene().chosen() && centre == m_canvas.scene().state().cage();
    painter.setPen(theme.faint);
    painter.drawText(
        m_canvas.rect().adjusted(8, 6, -8, -6), Qt::AlignBottom | Qt::AlignLeft,
        (follows ? QObject::tr("Around the cage, in cave %1") : QObject::tr("Around cave %1")).arg(centre->value));
}

} // namespace beetledeck::roundup::ui
