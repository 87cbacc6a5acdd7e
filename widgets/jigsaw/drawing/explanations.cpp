#include "widgets/jigsaw/drawing/explanations.h"

#include "widgets/jigsaw/drawing/tile_marks.h"

namespace beetledeck::jigsaw::ui {

namespace {

QString heldHint(const BoardEditModel& editModel)
{
    using Place = HeldTiles::DropTarget::Place;
    const Place place = editModel.dropTarget() ? editModel.dropTarget()->place : Place::Table;
    if (place == Place::Nowhere)
        return QObject::tr("There is no room here. R, the wheel or a right click turns; Esc puts back.");
    if (place == Place::Board)
        return QObject::tr(
            "Click or Enter places it and queues the guess. R, the wheel or a right click turns; Esc puts back.");
    return QObject::tr(
        "Click or Enter lays it down: tiles that touch on the table are joined. R or the wheel turns; Esc puts back.");
}

QRectF swatchAround(QPointF centre)
{
    return {centre - QPointF(7, 7), QSizeF(14, 14)};
}

} // namespace

void countTiles(Legend& legend, const State& state)
{
    const int ours = state.summary().right;
    legend.setText(0, QObject::tr("Ours in this picture: %L1").arg(ours));
    legend.setText(1,
                   QObject::tr("All rivals together: %L1").arg(state.round().grid.size() - state.tilesLeft() - ours));
    legend.setText(2, QObject::tr("Open: %L1").arg(state.tilesLeft()));
}

void fillLegend(Legend& legend)
{
    legend.addMark(QObject::tr("Ours"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawOwnerDot(painter, centre, 5.5, theme.ours);
    });
    for (const bool isOpen : {false, true}) {
        legend.addMark(isOpen ? QObject::tr("Open") : QObject::tr("Rivals"),
                       [isOpen](QPainter& painter, QPointF centre, const Theme& theme) {
                           painter.fillRect(swatchAround(centre),
                                            isOpen ? mixed(openColour(theme), Qt::gray, 0.2) : rivalsColour(theme));
                       });
    }
    legend.addMark(QObject::tr("Plan"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawNumberBadge(painter, centre, "1", theme);
    });
    legend.endMainMarks();
    legend.addMark(QObject::tr("Our guess"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawRing(painter, centre, 6, QPen(theme.ours, 2));
    });
    for (const bool isPin : {true, false}) {
        legend.addMark(isPin ? QObject::tr("Queued") : QObject::tr("Knows its place"),
                       [isPin](QPainter& painter, QPointF centre, const Theme& theme) {
                           painter.setPen(QPen(isPin ? theme.ours : theme.good, 2));
                           painter.drawRect(swatchAround(centre));
                       });
    }
    legend.addMark(QObject::tr("Refuted"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawRefuted(painter, centre, 4, theme);
    });
    legend.addMark(QObject::tr("In doubt"), [](QPainter& painter, QPointF centre, const Theme&) {
        drawDoubt(painter, swatchAround(centre), 0);
    });
    for (const bool good : {true, false}) {
        legend.addMark(good ? QObject::tr("Good seam") : QObject::tr("Bad seam"), [good](QPainter& painter,
                                                                                         QPointF centre, const Theme&) {
            painter.setClipRect(QRectF(centre - QPointF(8, 7), QSizeF(16, 14)));
            drawSeam(painter, QRectF(centre - QPointF(0, 20), QSizeF(40, 40)), Direction::Left, good ? 1 : 0);
        });
    }
}

QString hintFor(const BoardEditModel& editModel, bool asking, bool hasPlan, bool operatorDrives,
                const Snapshot* snapshot)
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
    if (hasPlan && operatorDrives)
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
    if (!snapshot->solution)
        return QObject::tr("Drag a tile from the tray onto the board to guess it. Z opens and closes the tray.");
    return operatorDrives
               ? QObject::tr("N chooses a plan, and Enter accepts it. Z opens the tray, to place tiles by hand.")
               : QObject::tr("N shows the next plan, and Delete rejects it.");
}

} // namespace beetledeck::jigsaw::ui
