#include "widgets/roundup/operation_marks.h"

namespace beetledeck::roundup::ui {

void drawOperation(QPainter& painter, Operation::Kind kind, QPointF cave, QPointF other, double radius, const QPen& pen)
{
    const QPointF along = (other - cave) / std::max(QLineF(cave, other).length(), 1.0);
    const QPointF across(-along.y(), along.x());
    const QPointF middle = (cave + other) / 2;
    const double reach = radius + 4;
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    switch (kind) {
    case Operation::Kind::Cage:
        painter.drawRect(QRectF(cave.x() - reach, cave.y() - reach, 2 * reach, 2 * reach));
        break;
    case Operation::Kind::Block:
        for (const double offset : {-2.5, 2.5})
            painter.drawLine(middle + along * offset + across * 7, middle + along * offset - across * 7);
        break;
    case Operation::Kind::OneWayBlock:
        // The arrow shows the way that stays open.
        drawArrow(painter, {other - along * radius, cave + along * radius}, pen);
        break;
    case Operation::Kind::Grenade:
        for (int ray = 0; ray < 8; ++ray) {
            const QPointF outward = QLineF::fromPolar(1, ray * 45 + 22.5).p2();
            painter.drawLine(cave + outward * (reach - 1), cave + outward * (reach + 4));
        }
        break;
    case Operation::Kind::Grain: drawRing(painter, cave, reach - 1.5, pen); break;
    }
}

void drawRivalCage(QPainter& painter, QPointF cave, double radius, bool known, const Theme& theme)
{
    const double reach = radius * 1.3 + 4;
    painter.setPen(QPen(theme.danger, known ? 2.2 : 1.4, known ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(cave));
}

double rivalCageChance(const Snapshot& snapshot, Cave cave)
{
    const bool asksState = snapshot.state.rivalCageKnown(cave) || !hasFreshIntent(snapshot);
    return asksState ? snapshot.state.rivalCageChance()[cave] : snapshot.intent.cageChance[cave];
}

bool hasFreshIntent(const Snapshot& snapshot)
{
    return snapshot.intent.turn == snapshot.state.turn() &&
           snapshot.intent.cageChance.values().size() == snapshot.state.coors().values().size();
}

QString kindName(Operation::Kind kind)
{
    switch (kind) {
    case Operation::Kind::Cage: return QObject::tr("Cage");
    case Operation::Kind::Block: return QObject::tr("Block");
    case Operation::Kind::OneWayBlock: return QObject::tr("One-way");
    case Operation::Kind::Grenade: return QObject::tr("Grenade");
    case Operation::Kind::Grain: return QObject::tr("Grain");
    }
    return {};
}

} // namespace beetledeck::roundup::ui
