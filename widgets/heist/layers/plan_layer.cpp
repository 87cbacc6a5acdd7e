#include "widgets/heist/layers/layers.h"

namespace beetledeck::heist::ui {

void PlanLayer::paint(QPainter& painter, const Theme& theme)
{
    const std::optional<Plan>& shown = m_scene.shownPlan ? m_scene.shownPlan : m_scene.nextOffer;
    if (!shown || m_scene.canvas.isMiniature())
        return;
    const QPen pen(theme.ours, m_scene.shownPlan ? 3 : 2, m_scene.shownPlan ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap,
                   Qt::RoundJoin);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(m_scene.shownPlan ? QBrush(translucent(theme.ours, 0.1)) : QBrush());
    const Cell nest = m_scene.city().nest;
    QPolygonF points;
    if (const auto area = areaOf(*shown)) {
        points = m_scene.rectOf(*area) & QRectF(m_scene.canvas.rect()).adjusted(-4, -4, 4, 4);
        painter.drawPolygon(points);
    } else if (shown->kind == plan::scouting) {
        const double reach = (shown->figure(figure::radius) + 0.5) * m_scene.canvas.scale();
        points = QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(m_scene.place(nest));
        painter.drawPolygon(points);
    } else {
        const std::vector<Cell> way = m_scene.wayOf(*shown);
        for (const Cell cell : way)
            points << m_scene.place(cell);
        painter.drawPolyline(points);
        for (const Cell cell : std::span(way).subspan(1)) {
            if (m_scene.state().bankAt(cell))
                drawRing(painter, m_scene.place(cell), m_scene.bankSide() * 0.7 + 3, QPen(theme.ours, 2));
        }
    }
    if (points.isEmpty())
        return;
    QString text = shown->gain > 0 ? '+' + formatNumber(shown->gain) : QString();
    if (!m_scene.shownPlan)
        text = text.isEmpty() ? QObject::tr("Press N") : QObject::tr("Press N") + " · " + text;
    else if (shown->expected > 0)
        text = QObject::tr("%1 of about %2").arg(formatNumber(shown->earned), formatNumber(shown->expected));
    if (!text.isEmpty())
        m_labels.labels.push_back({Label::Rank::Plan, Label::Side::Above, std::ranges::min(points, {}, &QPointF::y),
                                   m_scene.bankSide() * 0.7 + 5, text, theme.ground, theme.ours});
}

} // namespace beetledeck::heist::ui
