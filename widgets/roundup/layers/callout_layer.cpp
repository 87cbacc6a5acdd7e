#include "widgets/common/marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void CalloutLayer::paint(QPainter& painter, const Theme& theme)
{
    const Scene& scene = m_canvas.scene();
    const State& state = scene.state();
    if (m_canvas.isMiniature())
        return;
    const double radius = m_canvas.caveRadius();
    painter.setRenderHint(QPainter::Antialiasing);
    Callouts callouts(painter, theme);
    const auto label = [&](Cave cave, const QString& text, const QColor& colour) {
        if (m_canvas.shows(cave))
            callouts.draw(m_canvas.screenPlace(cave), radius + 7, text, colour);
    };
    for (const Operation& operation : state.operations()) {
        if (m_canvas.shows(operation.cave))
            callouts.avoid(m_canvas.screenPlace(operation.cave), radius);
    }

    for (const Cave cave : m_canvas.placement().caves) {
        if (scene.offers().contains(cave))
            callouts.avoid(m_canvas.screenPlace(cave) + QPointF(1, -1) * (m_canvas.markRadius() + 7), gap::normal);
        if (scene.heat().isRich(cave))
            callouts.avoid(m_canvas.screenPlace(cave), radius / 2);
    }
    const std::vector<Plan> offers = state.plans().in(Plan::Stage::Offered);
    const Plan* plan = scene.shownPlan() ? &*scene.shownPlan() : offers.empty() ? nullptr : &offers.front();
    if (plan && isStay(*plan) && plan->gain > 0 && scene.graph()->contains(caveOf(*plan))) {
        label(caveOf(*plan),
              QObject::tr("Cave %1: +%L2 in %n turn(s)", nullptr, plan->turns)
                  .arg(caveOf(*plan).value)
                  .arg(qRound(plan->gain)),
              theme.ours);
    }
    if (const std::vector<Cave>& column = m_canvas.placement().elsewhere; !column.empty()) {
        const QPointF above = m_canvas.screenPlace(column.front()) - QPointF(0, m_canvas.markRadius() + 32);
        painter.setPen(theme.faint);
        painter.drawText(QRectF(above, above) + (QMarginsF() + 100), Qt::AlignCenter,
                         QObject::tr("Plans further away"));
    }
    for (std::size_t position = 0; position < state.queue().size(); ++position)
        label(state.queue()[position].cave,
              QObject::tr("Waits: %1 of %2 energy").arg(state.energy()).arg(scene.energyNeeded(position)),
              theme.warning);

    QString lastReason;
    for (const Order& order : scene.replayedOrders()) {
        const auto operation = scene.placeOf(order.command);
        if (operation && std::exchange(lastReason, order.reason) != order.reason)
            label(operation->cave, order.reason, theme.ink);
    }
}

} // namespace beetledeck::roundup::ui
