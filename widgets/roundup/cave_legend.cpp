#include "widgets/roundup/cave_legend.h"

#include "widgets/common/legend.h"
#include "widgets/roundup/canvas/operation_marks.h"

namespace beetledeck::roundup::ui {

void addCaveMarks(Legend& legend)
{
    using Kind = Operation::Kind;
    for (const Kind kind : {Kind::Cage, Kind::Block, Kind::OneWayBlock, Kind::Grenade, Kind::Grain}) {
        legend.addMark(kindName(kind), [kind](QPainter& painter, QPointF centre, const Theme& theme) {
            const QPointF half(Operation{kind}.isBlock() ? 9 : 0, 0);
            drawOperation(painter, kind, centre + half, centre - half, kind == Kind::Grain ? 3 : 1,
                          QPen(theme.ours, 2));
        });
    }
    legend.addMark(QObject::tr("Funnel"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawFunnel(painter, centre, 6, theme.ours);
    });
    legend.addMark(QObject::tr("Flow"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawFlowArrow(painter, {centre - QPointF(10, 0), centre + QPointF(9, 0)}, 4, translucent(theme.ours, 0.8));
    });
    legend.addMark(QObject::tr("Waits for energy"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawOperation(painter, Kind::Cage, centre, centre, 1, waitingPen(theme));
    });
    legend.addMark(QObject::tr("Pilot's plan"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawOperation(painter, Kind::Cage, centre, centre, 1, ghostPen(theme));
    });
    for (const bool known : {true, false}) {
        legend.addMark(known ? QObject::tr("Rival's cage") : QObject::tr("Suspected"),
                       [known](QPainter& painter, QPointF centre, const Theme& theme) {
                           drawRivalCage(painter, centre, 2, known, theme);
                       });
    }
    legend.addMark(QObject::tr("Risk of a rival's cage"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawRisk(painter, centre, 2, 0.4, theme);
    });
}

} // namespace beetledeck::roundup::ui
