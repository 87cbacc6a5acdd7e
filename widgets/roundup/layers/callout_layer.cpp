#include "widgets/common/marks.h"
#include "widgets/roundup/layers/layers.h"
#include "widgets/roundup/scene/hint.h"

namespace beetledeck::roundup::ui {

void CalloutLayer::paint(QPainter& painter, const Theme& theme)
{
    if (m_canvas.isMiniature())
        return;
    const Scene& scene = m_canvas.scene();
    const State& state = scene.state();
    const double radius = m_canvas.caveRadius();
    painter.setRenderHint(QPainter::Antialiasing);
    Callouts callouts(painter, theme);
    const auto label = [&](Cave cave, const QString& text, const QColor& colour) {
        if (m_canvas.shows(cave))
            callouts.draw(m_canvas.screenPlace(cave), radius + 7, text, colour);
    };
    const auto expectedAt = [&](Cave cave) { return formatNumber(scene.heat().expected()[cave]); };
    for (const Operation& operation : state.operations()) {
        if (m_canvas.shows(operation.cave))
            callouts.avoid(m_canvas.screenPlace(operation.cave), radius / 2);
    }

    if (const auto aimed = scene.aim(); aimed && aimed->kind == Operation::Kind::Cage && aimed->cave != state.cage()) {
        const double risk = scene.snapshot().refusalRisk(aimed->cave);
        const QString haul = QObject::tr("#%1: expect %2").arg(aimed->cave.value).arg(expectedAt(aimed->cave));
        if (risk < notableRisk)
            label(aimed->cave, haul, theme.ink);
        else
            label(aimed->cave, QObject::tr("%1, %2% occupied").arg(haul).arg(qRound(100 * risk)), theme.danger);
    }
    for (std::size_t position = 0; position < state.queue().size(); ++position)
        label(state.queue()[position].cave,
              QObject::tr("Waits: %1 of %2 energy").arg(state.energy()).arg(scene.energyNeeded(position)),
              theme.warning);
    if (const auto cage = state.cage())
        label(*cage, QObject::tr("Expecting %1").arg(expectedAt(*cage)), theme.ours);

    QString lastReason;
    for (const Order& order : scene.replayedOrders()) {
        const auto operation = scene.placeOf(order.command);
        if (operation && std::exchange(lastReason, order.reason) != order.reason)
            label(operation->cave, order.reason, theme.ink);
    }
}

} // namespace beetledeck::roundup::ui
