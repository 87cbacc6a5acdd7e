#include "widgets/jigsaw/board_canvas.h"

#include "widgets/jigsaw/edits.h"
#include "widgets/jigsaw/layers/ground_layer.h"
#include "widgets/jigsaw/layers/order_layer.h"
#include "widgets/jigsaw/layers/picture_layer.h"
#include "widgets/jigsaw/layers/pin_layer.h"
#include "widgets/jigsaw/layers/selection_layer.h"
#include "widgets/jigsaw/layers/table_layer.h"
#include "widgets/jigsaw/layers/truth_layer.h"
#include "widgets/jigsaw/tools/band_tool.h"
#include "widgets/jigsaw/tools/hand_tool.h"
#include "widgets/jigsaw/tools/select_tool.h"

#include <QPainter>
#include <QWheelEvent>
#include <QtMath>

namespace beetledeck::jigsaw::ui {
namespace {

constexpr double largestCellPixels = 400;
constexpr int millisecondsToRest = 120;
constexpr QMarginsF emptyTableShown(3, 0, 3, 4);

QRectF worldRect(const Extent& extent)
{
    return QRect(extent.low.x, extent.low.y, extent.width(), extent.height());
}

} // namespace

BoardCanvas::BoardCanvas(BoardEditModel& editModel) : Canvas(largestCellPixels), m_editModel(editModel)
{
    addLayer<GroundLayer>(*this);
    addLayer<PictureLayer>(*this);
    addLayer<TruthLayer>(*this);
    addLayer<TableLayer>(*this);
    addLayer<PinLayer>(*this);
    addLayer<SelectionLayer>(*this);
    m_orders = &addLayer<OrderLayer>(*this);
    addTool<BandTool>(*this, editModel);
    m_handTool = &addTool<HandTool>(*this, editModel);
    addTool<SelectTool>(*this, editModel);

    m_restTimer.setSingleShot(true);
    m_restTimer.callOnTimeout(this, [this] {
        if (m_isMoving)
            update();
    });
    connect(&editModel, &BoardEditModel::layoutChanged, this, &BoardCanvas::adoptLayout);
    for (const auto signal : {&BoardEditModel::selectionChanged, &BoardEditModel::handChanged}) {
        connect(&editModel, signal, this, [this] {
            update();
            emit attentionChanged();
        });
    }
}

void BoardCanvas::setOverlay(bool Overlays::* overlay, bool on)
{
    m_overlays.*overlay = on;
    update();
}

void BoardCanvas::showEmptyTable(bool on)
{
    if (std::exchange(m_showsEmptyTable, on) != on)
        adoptLayout();
}

QRectF BoardCanvas::screenRect(const Extent& extent) const
{
    return toScreen(worldRect(extent));
}

std::optional<Spot> BoardCanvas::spotAt(QPointF screen) const
{
    if (!rect().contains(screen.toPoint()))
        return std::nullopt;
    const QPointF world = toWorld(screen);
    const Spot spot{qFloor(world.x()), qFloor(world.y())};
    return shown().contains(spot) ? std::optional(spot) : std::nullopt;
}

void BoardCanvas::drawPicture(QPainter& painter, const Extent& extent, const QImage& picture) const
{
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !m_isMoving);
    painter.drawImage(screenRect(extent), picture);
}

void BoardCanvas::drawRim(QPainter& painter, const std::vector<Edge>& rim, const QColor& colour, int width,
                          Spot shift) const
{
    const QPoint back(width / 2, width / 2);
    for (const auto& [laid, direction] : rim) {
        const QRectF cell = screenRect(laid.spot + shift);
        const QPointF from(direction == Direction::Right ? cell.right() : cell.left(),
                           direction == Direction::Down ? cell.bottom() : cell.top());
        const QPointF to(direction == Direction::Left ? cell.left() : cell.right(),
                         direction == Direction::Up ? cell.top() : cell.bottom());
        const QRect strip(from.toPoint() - back, to.toPoint() - back + QPoint(width - 1, width - 1));
        if (strip.intersects(rect()))
            painter.fillRect(strip, colour);
    }
}

std::optional<Spot> BoardCanvas::attention() const
{
    if (m_editModel.landing())
        return m_editModel.landing()->grip;
    // The bare table has nothing to magnify.
    return m_pointed && (shown().grid().cellAt(*m_pointed) || shown().shownAt(*m_pointed)) ? m_pointed
                                                                                           : m_editModel.cursor();
}

void BoardCanvas::dragFromOutside(QPoint global, bool released)
{
    m_handTool->dragTo(mapFromGlobal(global), released);
    if (released)
        setFocus();
}

void BoardCanvas::revealWork()
{
    m_pointed.reset();
    if (const auto spot = attention())
        reveal(QPointF(spot->x + 0.5, spot->y + 0.5));
    emit attentionChanged();
}

void BoardCanvas::paintWorld(QPainter& painter, const Theme& theme)
{
    if (!shown().puzzle())
        return;
    noteMotion();
    Canvas::paintWorld(painter, theme);
}

QString BoardCanvas::tipAt(QPointF screen) const
{
    return shown().puzzle() && m_editModel.hand().empty() ? Canvas::tipAt(screen) : QString();
}

void BoardCanvas::hovered(std::optional<QPointF> screen)
{
    const auto spot = screen ? spotAt(*screen) : std::nullopt;
    if (std::exchange(m_pointed, spot) == spot)
        return;
    Canvas::hovered(screen);
    emit attentionChanged();
}

void BoardCanvas::moveCursor(QPoint direction, bool shifted)
{
    const Grid grid = shown().grid();
    const Spot step{direction.x(), direction.y()};
    const bool holding = !m_editModel.hand().empty();
    const auto from = holding && m_editModel.handAnchor() ? m_editModel.handAnchor() : m_editModel.cursor();
    Spot to = from ? *from + step : Spot{grid.columns / 2, grid.rows / 2};
    // Nothing can lie in the gap around the board.
    if (!grid.cellAt(to) && !shown().table().contains(to))
        to = to + step;
    if (!shown().contains(to))
        return;
    if (holding) {
        m_editModel.moveHand(to);
    } else if (shifted && from) {
        std::set<Spot> spots = m_editModel.selection();
        if (shown().table().at(*from) && spots == shown().groupAround(*from))
            spots = {*from};
        spots.insert(to);
        m_editModel.select(std::move(spots), to);
    } else {
        m_editModel.selectAt(to);
    }
    revealWork();
}

void BoardCanvas::activateCursor()
{
    if (m_editModel.hand().empty())
        m_editModel.editor().perform(pinningProposals(shown(), m_editModel.selection()));
    else
        m_editModel.dropHand();
    revealWork();
}

void BoardCanvas::wheelEvent(QWheelEvent* event)
{
    if (!m_handTool->wheel(*event))
        Canvas::wheelEvent(event);
}

void BoardCanvas::noteMotion()
{
    const bool resized = std::exchange(m_paintedSize, size()) != size();
    const bool moved = std::exchange(m_paintedWorld, visibleWorld()) != visibleWorld() && !resized;
    // The view counts as moving only from its second change in quick succession.
    m_isMoving = m_restTimer.isActive() && (moved || m_isMoving);
    if (moved)
        m_restTimer.start(millisecondsToRest);
}

void BoardCanvas::adoptLayout()
{
    if (const Puzzle* puzzle = shown().puzzle()) {
        const QRectF board(0, 0, puzzle->grid.columns, puzzle->grid.rows);
        // Not the shown table, or the view would jump when a fragment is lifted.
        const Table& table = shown().board().table();
        QRectF focus = !isMiniature() && (m_showsEmptyTable || !table.empty()) ? board + emptyTableShown : board;
        for (const auto& [tile, laid] : table.tiles())
            focus |= worldRect({laid.spot, laid.spot});
        setWorld(QString::fromStdString(puzzle->name), board + (QMarginsF() + table.reach()), focus);
    }
    update();
}

} // namespace beetledeck::jigsaw::ui
