#include "widgets/jigsaw/explanations.h"

#include "widgets/jigsaw/drawing/tile_marks.h"

namespace beetledeck::jigsaw::ui {

namespace {

QString heldHint(const BoardEditModel& editModel)
{
    const HeldTiles::DropTarget dropTarget =
        editModel.dropTarget().value_or(HeldTiles::DropTarget{HeldTiles::DropTarget::Place::Table});
    if (dropTarget.place == HeldTiles::DropTarget::Place::Nowhere)
        return QObject::tr("There is no room here. R, the wheel or a right click turns; Esc puts back.");
    if (dropTarget.place == HeldTiles::DropTarget::Place::Board)
        return QObject::tr(
            "Click or Enter places it and queues the guess. R, the wheel or a right click turns; Esc puts back.");
    return QObject::tr(
        "Click or Enter lays it down: tiles that touch on the table are joined. R or the wheel turns; Esc puts back.");
}

} // namespace

void fillLegend(Legend& legend)
{
    const auto addTileMark = [&](const QString& text,
                                 const std::function<void(QPainter&, const QRectF&, const Theme&)>& mark) {
        legend.addMark(text, [mark](QPainter& painter, QPointF centre, const Theme& theme) {
            const QRectF area(centre - QPointF(7, 7), QSizeF(14, 14));
            painter.fillRect(area, QColor(0x6f7f92));
            mark(painter, area, theme);
        });
    };
    const auto outline = [](QPainter& painter, const QRectF& area, const QColor& colour) {
        painter.setPen(QPen(colour, 2));
        painter.drawRect(area);
    };
    addTileMark(QObject::tr("Placed by us"), drawOurCorner);
    addTileMark(QObject::tr("By a rival"), [](QPainter&, const QRectF&, const Theme&) {});
    addTileMark(QObject::tr("Queued"), [outline](QPainter& painter, const QRectF& area, const Theme& theme) {
        outline(painter, area, theme.ours);
    });
    addTileMark(QObject::tr("Only proposed"), [](QPainter& painter, const QRectF& area, const Theme& theme) {
        drawUnplaced(painter, area.toRect(), false, theme);
    });
    legend.addMark(QObject::tr("Guessed now"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawRing(painter, centre, 6, QPen(theme.ours, 2));
    });
    legend.addMark(QObject::tr("Refuted"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawRefuted(painter, centre, 4, theme);
    });
    addTileMark(QObject::tr("In doubt"),
                [](QPainter& painter, const QRectF& area, const Theme&) { drawDoubt(painter, area, 0); });
    addTileMark(QObject::tr("Knows its place"), [outline](QPainter& painter, const QRectF& area, const Theme& theme) {
        outline(painter, area, theme.good);
    });
    for (const bool good : {true, false}) {
        legend.addMark(good ? QObject::tr("Good seam") : QObject::tr("Bad seam"), [good](QPainter& painter,
                                                                                         QPointF centre, const Theme&) {
            painter.setClipRect(QRectF(centre - QPointF(8, 7), QSizeF(16, 14)));
            drawSeam(painter, QRectF(centre - QPointF(0, 20), QSizeF(40, 40)), Direction::Left, good ? 1 : 0);
        });
    }
}

QString hintFor(const BoardEditModel& editModel, bool asking, bool hasPlan, const Snapshot* snapshot)
{
    if (!snapshot || !editModel.shown().puzzle())
        return {};
    const State& state = snapshot->state;
    if (state.phase() == State::Phase::GameOver)
        return QObject::tr("Game over: there are no more puzzles");
    if (state.phase() == State::Phase::BetweenRounds)
        return QObject::tr("Waiting for round %1").arg(QString::fromStdString(state.nextRoundName()));
    if (!editModel.held().empty())
        return heldHint(editModel);
    if (hasPlan)
        return QObject::tr("Enter accepts the plan, and Delete rejects it. A click adds a cell or takes one out.");
    if (asking)
        return QObject::tr(
            "Click the picture whose middle tile fits, or press its number. 0 rejects them all; D skips.");
    const TableFragment selected = editModel.selectedTiles();
    if (!selected.empty() && editModel.shown().table().find(selected.front().tile))
        return QObject::tr("Drag it against another fragment to join them, or onto the board to guess it. R turns; "
                           "Ctrl+drag splits.");
    if (state.queueIsHeld() && !state.board().pins().empty())
        return QObject::tr("The queue is on hold: press P to have it guessed.");
    if (selected.size() > 1)
        return QObject::tr("Selected: %L1. Enter makes a plan of them, a drag moves them, Delete rules them out.")
            .arg(selected.size());
    return QObject::tr("Faded tiles are only proposed; a corner marks ours. N chooses a plan, and Enter accepts it.");
}

} // namespace beetledeck::jigsaw::ui
