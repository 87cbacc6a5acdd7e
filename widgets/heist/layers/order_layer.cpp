#include "widgets/common/marks.h"
#include "widgets/heist/layers/layers.h"

namespace beetledeck::heist::ui {

void OrderLayer::paint(QPainter& painter, const Theme& theme)
{
    if (m_scene.canvas.isMiniature())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    paintReplayedOrders(painter, theme);
    if (m_scene.pointedOrder)
        paintPointedOrder(painter, theme, *m_scene.pointedOrder);
    if (const auto cursor = m_scene.cursor)
        drawBrackets(painter, m_scene.rectOf({*cursor, *cursor}).adjusted(-3, -3, 3, 3), theme.ink);
}

void OrderLayer::paintReplayedOrders(QPainter& painter, const Theme& theme) const
{
    const double radius = m_scene.teamRadius();
    Callouts callouts(painter, theme);
    QStringList told;
    for (const Order& order : m_scene.replayedOrders) {
        const Command& command = order.command;
        const QPointF from = originOf(command);
        if (command.is(verb::moveTeam)) {
            QLineF step(from, m_scene.place(cellOf(command)));
            step.setLength(std::max(step.length(), radius + 16));
            drawArrow(painter, step, ghostPen(theme));
        } else {
            drawRing(painter, from, radius + 5, ghostPen(theme));
        }
        if (const auto area = areaOf(command)) {
            painter.drawRect(m_scene.rectOf(*area) & QRectF(m_scene.canvas.rect()).adjusted(-2, -2, 2, 2));
        } else if (command.isDirective()) {
            for (const Cell cell : cellsOf(command))
                drawRing(painter, m_scene.place(cell), radius + 5, ghostPen(theme));
        }
        const auto id = teamOf(command);
        if (m_scene.teams.empty() ? !told.contains(order.reason) : id && m_scene.teams.contains(*id)) {
            callouts.draw(from, radius + 12, order.reason, theme.ghost);
            told << order.reason;
        }
    }
}

void OrderLayer::paintPointedOrder(QPainter& painter, const Theme& theme, const Command& command) const
{
    const QPen pen(theme.ours, 2.5);
    const QRectF window = QRectF(m_scene.canvas.rect()).adjusted(10, 10, -10, -10);
    const auto mark = [&](QPointF point) {
        if (window.contains(point)) {
            drawRing(painter, point, m_scene.teamRadius() + 9, pen);
            return;
        }
        const QPointF edge(std::clamp(point.x(), window.left(), window.right()),
                           std::clamp(point.y(), window.top(), window.bottom()));
        QLineF back(edge, window.center());
        back.setLength(30);
        drawArrow(painter, {back.p2(), edge}, pen, 13);
    };
    const auto id = teamOf(command);
    // A team that no longer exists has no position to mark, except that a dismantled team was in the nest.
    if (!command.is(verb::job) && !command.is(verb::scouts) &&
        (!id || m_scene.state().teams().contains(*id) || command.is(verb::dismantleTeam)))
        mark(originOf(command));
    if (const auto area = areaOf(command)) {
        painter.setPen(pen);
        painter.setBrush(translucent(theme.ours, 0.12));
        painter.drawRect(m_scene.rectOf(*area) & window.adjusted(-15, -15, 15, 15));
        mark(m_scene.rectOf(*area).center());
        return;
    }
    for (const Cell cell : cellsOf(command))
        mark(m_scene.place(cell));
}

QPointF OrderLayer::originOf(const Command& command) const
{
    const auto id = teamOf(command);
    const auto& teams = m_scene.state().teams();
    return m_scene.place(id && teams.contains(*id) ? teams.at(*id).cell : m_scene.city().nest);
}

} // namespace beetledeck::heist::ui
