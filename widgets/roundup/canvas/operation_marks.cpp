#include "widgets/roundup/canvas/operation_marks.h"

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {
namespace {

void drawDisc(QPainter& painter, QPointF centre, double radius, const QColor& fill, const QString& text)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(inkOn(fill));
    painter.drawText(QRectF(centre, centre) + (QMarginsF() + 2 * radius), Qt::AlignCenter, text);
}

} // namespace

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

void drawOperation(QPainter& painter, const CaveCanvas& canvas, const Operation& operation, const QPen& pen)
{
    if (canvas.shows(operation))
        drawOperation(painter, operation.kind, canvas.screenPlace(operation.cave),
                      canvas.screenPlace(operation.isBlock() ? operation.other : operation.cave),
                      operation.kind == Operation::Kind::Cage ? canvas.markRadius() : canvas.caveRadius(), pen);
}

void drawCage(QPainter& painter, QPointF cave, double radius, bool barred, const Theme& theme)
{
    const double reach = radius + 5;
    painter.fillRect(QRectF(cave, cave) + (QMarginsF() + reach), theme.ours);
    for (int bar = -1; barred && bar <= 1; ++bar)
        painter.fillRect(QRectF(cave.x() + (0.5 * bar - 0.1) * reach, cave.y() - 0.7 * reach, 0.2 * reach, 1.4 * reach),
                         theme.ground);
}

void drawCave(QPainter& painter, QPointF cave, double radius, bool rich, const QString& count, const Theme& theme)
{
    drawDisc(painter, cave, radius, rich ? mixed(theme.ground, theme.good, theme.dark ? 0.6 : 0.5) : theme.line, count);
}

void drawFunnel(QPainter& painter, QPointF cave, double radius, const QColor& colour)
{
    const double size = 0.8 * (radius + 2);
    QPolygonF outline({{-1, -0.85}, {1, -0.85}, {0.22, 0.15}, {0.22, 0.95}, {-0.22, 0.95}, {-0.22, 0.15}});
    for (QPointF& corner : outline)
        corner = cave + corner * size;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(outline);
}

void drawFlowArrow(QPainter& painter, const QLineF& line, double width, const QColor& colour)
{
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across(-along.y(), along.x());
    const double head = std::min(1.2 * width + 5, line.length());
    const QPointF neck = line.p2() - along * head;
    const double barb = width / 2 + 2.5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({line.p1(), neck + across * width / 2, neck + across * barb, line.p2(),
                                   neck - across * barb, neck - across * width / 2}));
}

void drawRivalCage(QPainter& painter, QPointF cave, double radius, const Theme& theme)
{
    // The diamond takes the place of its cave, whose coors the rival catches.
    drawDisc(painter, cave, radius + 1, theme.ground, {});
    const double reach = 0.8 * radius + 4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.danger);
    painter.drawPolygon(QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(cave));
}

QPen dashedPen(const QColor& colour, double width)
{
    QPen pen(colour, width, Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({2, 1.3});
    return pen;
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

void addCaveMarks(Legend& legend)
{
    using Kind = Operation::Kind;
    const auto add = [&](const QString& text, auto draw, const auto&... details) {
        legend.addMark(text, [=](QPainter& painter, QPointF centre, const Theme& theme) {
            draw(painter, centre, details..., theme);
        });
    };
    add(QObject::tr("Our cage"), drawCage, 3, true);
    add(QObject::tr("Plan"), drawNumberBadge, QString("1"));
    add(QObject::tr("Likely rival"), drawRivalCage, 3);
    add(QObject::tr("Coors in a cave"), drawCave, 8, true, QString("7"));
    legend.addMark(QObject::tr("Coors on their way"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawFlowArrow(painter, QLineF(-9, 0, 9, 0).translated(centre), 4, theme.faint);
    });
    legend.endMainMarks();
    for (const Kind kind : {Kind::Block, Kind::OneWayBlock, Kind::Grenade, Kind::Grain}) {
        legend.addMark(kindName(kind), [kind](QPainter& painter, QPointF centre, const Theme& theme) {
            const QPointF half(Operation{kind}.isBlock() ? 9 : 0, 0);
            drawOperation(painter, kind, centre + half, centre - half, kind == Kind::Grain ? 3 : 1,
                          QPen(theme.ours, 2));
        });
    }
    legend.addMark(QObject::tr("Funnel"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawFunnel(painter, centre, 6, theme.ours);
    });
    legend.addMark(QObject::tr("Waits for energy"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawOperation(painter, Kind::Cage, centre, centre, 1, dashedPen(theme.warning));
    });
}

} // namespace beetledeck::roundup::ui
