#include "widgets/roundup/canvas/operation_marks.h"
#include "widgets/roundup/layers/layers.h"

#include <QPainterPath>

namespace beetledeck::roundup::ui {

void OrderLayer::paint(QPainter& painter, const Theme& theme)
{
    const Scene& scene = m_canvas.scene();
    const State& state = scene.state();
    const auto draw = [&](const Operation& operation, const QPen& pen) {
        drawOperation(painter, m_canvas, operation, pen);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Operation& operation : state.operations()) {
        if (operation.kind != Operation::Kind::Cage)
            draw(operation, QPen(theme.ours, 2));
    }
    if (const Plan* plan = scene.drawnPlan(); plan && !m_canvas.isMiniature()) {
        const QPen pen = planPen(scene.shownPlan().has_value(), theme);
        for (const Operation& closure :
             scene.shownPlan() ? closuresOf(*plan, *scene.graph()) : std::vector<Operation>())
            draw(closure, QPen(pen.color(), 2));
        drawSpot(painter, caveOf(*plan), pen, theme);
    }
    if (const auto cage = state.cage())
        drawSpot(painter, *cage,
                 QPen(theme.ours, m_canvas.isMiniature() ? 2.5 : 4.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin),
                 theme);
    if (const auto funnel = state.funnel(); funnel && m_canvas.shows(*funnel)) {
        if (funnel != state.cage())
            draw({Operation::Kind::Cage, *funnel}, waitingPen(theme));
        drawFunnel(painter, m_canvas.screenPlace(*funnel), m_canvas.caveRadius(),
                   funnel == state.cage() ? theme.ours : theme.warning);
    }
    for (const Operation& operation : state.queue())
        draw(operation, waitingPen(theme));
    for (const Order& order : scene.replayedOrders()) {
        if (const auto operation = scene.placeOf(order.command);
            operation && std::ranges::count(state.operations(), *operation) == 0)
            draw(*operation, ghostPen(theme));
    }
    if (const auto& operation = scene.pointedOut(); operation && m_canvas.shows(*operation))
        pointOut(painter, *operation, theme);
}

void OrderLayer::drawSpot(QPainter& painter, Cave cave, const QPen& pen, const Theme& theme) const
{
    if (!m_canvas.shows(cave))
        return;
    const double radius = m_canvas.markRadius();
    drawRing(painter, m_canvas.screenPlace(cave), 1.5 * radius + 9, QPen(translucent(pen.color(), 0.25), radius + 4));
    drawCage(painter, m_canvas.screenPlace(cave), radius, pen, theme);
}

void OrderLayer::pointOut(QPainter& painter, const Operation& operation, const Theme& theme) const
{
    const QLineF span(m_canvas.screenPlace(operation.cave),
                      m_canvas.screenPlace(operation.isBlock() ? operation.other : operation.cave));
    const double reach = m_canvas.caveRadius() + 20;
    // Everything outside a circle around the operation is dimmed.
    QPainterPath shade;
    shade.addRect(m_canvas.rect());
    shade.addEllipse(span.center(), reach + span.length() / 2, reach + span.length() / 2);
    painter.fillPath(shade, translucent(theme.ground, 0.55));
    drawRing(painter, span.center(), reach + span.length() / 2, QPen(theme.ink, 1.5));
    drawOperation(painter, m_canvas, operation, QPen(theme.ink, 3));

    const QRectF inner = QRectF(m_canvas.rect()).adjusted(8, 8, -8, -8);
    if (inner.contains(span.center()))
        return;
    const QPointF edge(std::clamp(span.center().x(), inner.left(), inner.right()),
                       std::clamp(span.center().y(), inner.top(), inner.bottom()));
    QLineF inward(edge, inner.center());
    inward.setLength(40);
    drawArrow(painter, {inward.p2(), edge}, QPen(theme.ink, 3), 14);
}

} // namespace beetledeck::roundup::ui
