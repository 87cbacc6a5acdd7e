#include "widgets/heist/layers/layers.h"

namespace beetledeck::heist::ui {

void PlanLayer::paint(QPainter& painter, const Theme& theme)
{
    if (m_scene.canvas.isMiniature())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_scene.shownPlan)
        paintPlan(painter, theme, *m_scene.shownPlan, true);
    int number = 0;
    for (const Plan& offer : m_scene.state().plans().all()) {
        if (offer.stage != Plan::Stage::Offered || offer.source == Plan::Source::Draft)
            continue;
        ++number;
        constexpr int mostMarked = 4;
        const bool isDue = number == 1 || (number <= mostMarked && !offer.figures.contains(figure::departs));
        if (isDue && m_scene.needsConsent && !m_scene.shownPlan)
            paintPlan(painter, theme, offer, false);
        if (m_scene.shownPlan ? m_scene.shownPlan->id == offer.id : isDue)
            markOffer(theme, offer, number);
    }
}

void PlanLayer::paintPlan(QPainter& painter, const Theme& theme, const Plan& shown, bool chosen)
{
    painter.setPen(QPen(theme.ours, chosen ? 3 : 2, shown.stage == Plan::Stage::Running ? Qt::SolidLine : Qt::DotLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(chosen ? QBrush(translucent(theme.ours, 0.1)) : QBrush());
    if (const auto area = areaOf(shown)) {
        painter.drawRect(m_scene.rectOf(*area) & QRectF(m_scene.canvas.rect()).adjusted(-4, -4, 4, 4));
    } else if (shown.kind == plan::scouting) {
        const double reach = (shown.figure(figure::radius) + 0.5) * m_scene.canvas.scale();
        painter.drawPolygon(QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}})
                                .translated(m_scene.place(m_scene.city().nest)));
    } else {
        const std::vector<Cell> way = m_scene.wayOf(shown);
        QPolygonF points;
        for (const Cell cell : way)
            points << m_scene.place(cell);
        painter.drawPolyline(points);
        for (const Cell cell : std::span(way).subspan(1))
            frameBank(painter, theme, cell);
    }
}

void PlanLayer::markOffer(const Theme& theme, const Plan& offer, int number)
{
    // A tour is named after its farthest bank. The scouts set out from the nest, and a recall is where its team is.
    const auto steps = [&](Cell cell) { return distance(cell, m_scene.city().nest); };
    const Cell target = std::ranges::max(m_scene.wayOf(offer), {}, steps);
    QString text = QObject::tr("Plan %1").arg(number);
    if (offer.kind == plan::tour && offer.gain >= 1)
        text = QObject::tr("Plan %1: %L2 when we get there").arg(number).arg(qRound(offer.gain));
    m_labels.labels.push_back(
        {Label::Rank::Plan, m_scene.place(target), m_scene.bankSide() / 2.0 + 4, text, theme.ground, theme.ours});
}

void PlanLayer::frameBank(QPainter& painter, const Theme& theme, Cell cell)
{
    if (!m_scene.state().bankAt(cell))
        return;
    const double reach = m_scene.bankSide() / 2.0 + 3;
    painter.setPen(QPen(theme.ours, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(m_labels.keepClear(m_scene.place(cell), reach), 5, 5);
}

} // namespace beetledeck::heist::ui
