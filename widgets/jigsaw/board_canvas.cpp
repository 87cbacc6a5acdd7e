#include "widgets/jigsaw/board_canvas.h"

#include "widgets/jigsaw/editing/edits.h"
#include "widgets/jigsaw/layers/layers.h"
#include "widgets/jigsaw/tools/tools.h"

#include <QWheelEvent>

namespace beetledeck::jigsaw::ui {

BoardCanvas::BoardCanvas(BoardEditModel& editModel) : BoardViewport(editModel)
{
    addLayer<GroundLayer>(*this);
    addLayer<PictureLayer>(*this);
    addLayer<TruthLayer>(*this);
    addLayer<TableLayer>(*this);
    addLayer<PinLayer>(*this);
    m_shownPlan = &addLayer<PlanLayer>(*this);
    addLayer<SelectionLayer>(*this);
    m_orders = &addLayer<OrderLayer>(*this);
    addTool<RubberBandTool>(*this, editModel);
    m_moveTool = &addTool<MoveTool>(*this, editModel);
    m_draftTool = &addTool<DraftTool>(*this, editModel);
    addTool<SelectTool>(*this, editModel);

    connect(&editModel, &BoardEditModel::shownChanged, this, &BoardCanvas::updateFromModel);
    for (const auto signal : {&BoardEditModel::selectionChanged, &BoardEditModel::heldChanged}) {
        connect(&editModel, signal, this, [this] {
            update();
            emit inspectedSpotChanged();
        });
    }
}

void BoardCanvas::showEmptyTable(bool on)
{
    setOverlay(&Overlays::table, on);
    updateFromModel();
}

std::optional<Spot> BoardCanvas::inspectedSpot() const
{
    if (m_editModel.dropTarget())
        return m_editModel.dropTarget()->grip;
    // The bare table has nothing to magnify.
    return m_pointed && (shown().grid().cellAt(*m_pointed) || shown().shownAt(*m_pointed)) ? m_pointed
                                                                                           : m_editModel.cursor();
}

void BoardCanvas::dragFromOutside(QPoint global, bool released)
{
    m_moveTool->dragTo(mapFromGlobal(global), released);
    if (released)
        setFocus();
}

void BoardCanvas::revealCursor()
{
    m_pointed.reset();
    if (const auto spot = inspectedSpot())
        reveal(QPointF(spot->x + 0.5, spot->y + 0.5));
    emit inspectedSpotChanged();
}

QString BoardCanvas::tipAt(QPointF screen) const
{
    return shown().puzzle() && m_editModel.held().empty() ? BoardViewport::tipAt(screen) : QString();
}

void BoardCanvas::hovered(std::optional<QPointF> screen)
{
    const auto spot = screen ? spotAt(*screen) : std::nullopt;
    if (std::exchange(m_pointed, spot) == spot)
        return;
    BoardViewport::hovered(screen);
    emit inspectedSpotChanged();
}

void BoardCanvas::moveCursor(QPoint direction, bool shifted)
{
    const Grid grid = shown().grid();
    const Spot step{direction.x(), direction.y()};
    const bool holding = !m_editModel.held().empty();
    const auto from = holding && m_editModel.heldAnchor() ? m_editModel.heldAnchor() : m_editModel.cursor();
    Spot to = from ? *from + step : Spot{grid.columns / 2, grid.rows / 2};
    // Nothing can lie in the gap around the board.
    if (!grid.cellAt(to) && !shown().table().contains(to))
        to = to + step;
    if (!shown().contains(to))
        return;
    if (holding) {
        m_editModel.moveHeld(to);
    } else if (shifted && from) {
        std::set<Spot> spots = m_editModel.selection();
        if (shown().table().at(*from) && spots == shown().groupAround(*from))
            spots = {*from};
        spots.insert(to);
        m_editModel.select(std::move(spots), to);
    } else {
        m_editModel.selectAt(to);
    }
    revealCursor();
}

void BoardCanvas::activateCursor()
{
    if (m_editModel.held().empty())
        m_editModel.editor().perform(draftDirectives(shown(), m_editModel.selection()));
    else
        m_editModel.dropHeld();
    revealCursor();
}

void BoardCanvas::wheelEvent(QWheelEvent* event)
{
    if (!m_moveTool->wheel(*event))
        BoardViewport::wheelEvent(event);
}

void BoardCanvas::updateFromModel()
{
    if (const Puzzle* puzzle = shown().puzzle()) {
        constexpr QMarginsF emptyTableShown(3, 0, 3, 4);
        const QRectF board(0, 0, puzzle->grid.columns, puzzle->grid.rows);
        // The shown table is not used here, as the view would then jump when a fragment is lifted.
        const Table& table = shown().board().table();
        QRectF focus = !isMiniature() && (overlays().table || !table.empty()) ? board + emptyTableShown : board;
        for (const auto& [tile, laid] : table.tiles())
            focus |= worldRect({laid.spot, laid.spot});
        setWorld(QString::fromStdString(puzzle->name), board + (QMarginsF() + table.reach()), focus);
    }
    update();
}

} // namespace beetledeck::jigsaw::ui
