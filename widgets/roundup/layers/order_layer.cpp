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
        if (operation.kind != Operation::Kind::Cage && !m_canvas.isMiniature())
            draw(operation, QPen(theme.ours, 2));
    }
    const double radius = m_canvas.markRadius();
    for (const Cave cave : scene.rivals()) {
        if (m_canvas.shows(cave) && !m_canvas.truthOverlay().truth)
            drawRivalCage(painter, m_canvas.screenPlace(cave), radius, theme);
    }
    if (const auto cage = state.cage(); cage && m_canvas.shows(*cage))
        drawCage(painter, m_canvas.screenPlace(*cage), radius, cage != state.funnel(), theme);
    if (const auto& plan = scene.shownPlan()) {
        for (const Operation& closure : closuresOf(*plan, *scene.graph()))
            draw(closure, QPen(theme.ours, 2));
        if (m_canvas.shows(caveOf(*plan)))
            drawOperation(painter, Operation::Kind::Cage, m_canvas.screenPlace(caveOf(*plan)), {}, radius + 5,
                          dashedPen(theme.ours, 4));
    }
    for (const auto& [cave, numbers] : scene.offers()) {
        if (!m_canvas.shows(cave) || m_canvas.isMiniature())
            continue;
        if (!scene.shownPlan() || caveOf(*scene.shownPlan()) != cave)
            draw({Operation::Kind::Cage, cave}, dashedPen(theme.ours, numbers.front() == 1 ? 2.5 : 1.5));
        drawNumberBadge(painter, m_canvas.screenPlace(cave) + QPointF(1, -1) * (radius + 7),
                        QString::number(numbers.front()), theme);
    }
    if (const auto funnel = state.funnel(); funnel && m_canvas.shows(*funnel)) {
        if (funnel != state.cage())
            draw({Operation::Kind::Cage, *funnel}, dashedPen(theme.warning));
        drawFunnel(painter, m_canvas.screenPlace(*funnel), radius,
                   funnel == state.cage() ? theme.ground : theme.warning);
    }
    for (const Operation& operation : state.queue())
        draw(operation, dashedPen(theme.warning));
    for (const Order& order : scene.replayedOrders()) {
        if (const auto operation = scene.placeOf(order.command);
            operation && std::ranges::count(state.operations(), *operation) == 0)
            draw(*operation, ghostPen(theme));
    }
    if (const auto& operation = scene.pointedOut(); operation && m_canvas.shows(*operation))
        pointOut(painter, *operation, theme);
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
