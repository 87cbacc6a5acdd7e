#include "widgets/jigsaw/board_canvas.h"

#include "widgets/jigsaw/tile_marks.h"

#include <QMouseEvent>
#include <QtMath>

namespace beetledeck::jigsaw::ui {
namespace {

constexpr double largestCellPixels = 400;

} // namespace

int quarterTurnsOf(const QWheelEvent& event, int& angle)
{
    angle -= event.angleDelta().y();
    return std::exchange(angle, angle % QWheelEvent::DefaultDeltasPerStep) / QWheelEvent::DefaultDeltasPerStep;
}

BoardCanvas::BoardCanvas(Bench& bench) : Canvas(largestCellPixels), m_bench(bench)
{
    connect(&bench, &Bench::layoutChanged, this, &BoardCanvas::adoptLayout);
    for (const auto signal : {&Bench::selectionChanged, &Bench::handChanged}) {
        connect(&bench, signal, this, [this] {
            update();
            emit attentionChanged();
        });
    }
}

void BoardCanvas::setGuesses(std::optional<Placement> sent, std::optional<Placement> proposed, const QString& reason)
{
    m_sent = sent;
    m_proposed = proposed;
    m_reason = reason;
    update();
}

void BoardCanvas::showSeams(bool shown)
{
    m_showsSeams = shown;
    invalidate();
}

QRectF BoardCanvas::screenRect(Cell cell) const
{
    return toScreen(QRectF(board().pointOf(cell), QSizeF(1, 1)));
}

std::optional<Cell> BoardCanvas::attention() const
{
    return !m_bench.hand().empty() && m_bench.handAnchor() ? m_bench.handAnchor()
           : m_pointed                                     ? m_pointed
                                                           : m_bench.cursor();
}

void BoardCanvas::dragFromOutside(QPoint global, bool released)
{
    dragTo(mapFromGlobal(global), released);
    if (released)
        setFocus();
}

void BoardCanvas::paintWorld(QPainter& painter, const Theme& theme)
{
    if (!board().puzzle())
        return;
    m_pictureIsCurrent = m_pictureIsCurrent || m_picture.update(board(), m_showsSeams, theme);
    if (!m_pictureIsCurrent)
        QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toScreen(QRectF(0, 0, board().grid().columns, board().grid().rows)), m_picture.image());
    paintMarks(painter, theme);
    paintHand(painter, theme);
}

void BoardCanvas::paintMarks(QPainter& painter, const Theme& theme) const
{
    const QRectF window = rect();
    for (const Cell cell : m_bench.selection())
        painter.fillRect(screenRect(cell).toRect(), translucent(theme.ours, 0.3));
    for (int index = 0; index < board().grid().size(); ++index) {
        const Slot& slot = board().at(Cell(index));
        const QRectF area = screenRect(Cell(index));
        if (!window.intersects(area))
            continue;
        if (slot.kind == Slot::Kind::Pinned)
            drawPin(painter, area, slot.queuePlace, theme);
        if (const double reach = std::clamp(scale() / 9, 2.0, 6.0); slot.refutations > 0)
            drawRefuted(painter, area.topRight() + QPointF(-reach - 3, reach + 3), reach, theme);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    if (m_sent && board().board().isFree(*m_sent)) {
        const QRectF area = screenRect(m_sent->cell);
        drawTile(painter, area, *board().puzzle(), m_sent->tile, m_sent->turns);
        drawRing(painter, area.center(), scale() * 0.74, QPen(theme.warning, 2.5));
    }
    if (m_proposed) {
        const QRectF area = screenRect(m_proposed->cell);
        drawTile(painter, area, *board().puzzle(), m_proposed->tile, m_proposed->turns);
        drawRing(painter, area.center(), scale() * 0.74, ghostPen(theme));
        Callouts(painter, theme).draw(area.center(), scale() * 0.6, m_reason, theme.ghost);
    }
    if (m_bench.cursor())
        drawBrackets(painter, screenRect(*m_bench.cursor()).adjusted(-2, -2, 2, 2), theme.ink);
    if (m_band) {
        painter.setPen(QPen(theme.ours, 1));
        painter.setBrush(translucent(theme.ours, 0.15));
        painter.drawRect(QRectF(m_band->p1(), m_band->p2()));
    }
}

void BoardCanvas::paintHand(QPainter& painter, const Theme& theme) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    const std::vector<Placement> landing = m_bench.landing();
    for (const Placement& placement : landing) {
        const QRectF area = screenRect(placement.cell);
        if (!area.intersects(rect()))
            continue;
        drawTile(painter, area, *board().puzzle(), placement.tile, placement.turns);
        if (landing.size() > 1) {
            painter.fillRect(area, translucent(theme.ours, 0.2));
            continue;
        }
        painter.setPen(QPen(theme.ink, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area.adjusted(-1, -1, 0, 0));
        for (const Direction direction : allDirections) {
            if (const auto quality = board().seam(placement, direction); quality && m_showsSeams)
                drawSeam(painter, area, direction, *quality);
        }
        if (board().isRuledOut(placement))
            drawRefuted(painter, area.center(), scale() / 4, theme);
    }
}

QString BoardCanvas::tipAt(QPointF screen) const
{
    const auto cell = cellAt(screen);
    if (!cell || !m_bench.hand().empty())
        return {};
    const Slot& slot = board().at(*cell);
    QStringList lines = {tr("Cell %1").arg(placeName(cell->value, board().grid()))};
    if (slot.filled())
        lines << tr("Tile %1, turned %2°")
                     .arg(placeName(slot.placement.tile.value, board().grid()))
                     .arg(90 * slot.placement.turns);
    if (slot.kind == Slot::Kind::Proposed)
        lines << tr("Proposed, %1% sure").arg(qRound(100 * slot.confidence));
    if (slot.kind == Slot::Kind::Pinned)
        lines << tr("Pinned, number %1 in the queue").arg(slot.queuePlace);
    if (const Confirmation* confirmed = board().board().confirmation(*cell))
        lines << (confirmed->ours ? tr("Placed by us in turn %1") : tr("Placed by a rival in turn %1"))
                     .arg(confirmed->turn);
    if (slot.refutations > 0)
        lines << tr("Ruled out here: %1").arg(slot.refutations);
    return lines.join('\n');
}

void BoardCanvas::clicked(const QMouseEvent& event)
{
    const auto cell = cellAt(event.position());
    std::set<Cell> cells = cell ? std::set{*cell} : std::set<Cell>();
    if (event.button() == Qt::RightButton) {
        if (m_bench.hand().empty() && cell && !m_bench.selection().contains(*cell))
            m_bench.select(cells, cell);
        if (!m_bench.hand().empty() || m_bench.liftSelection(cell))
            m_bench.turnHand(1);
    } else if (!m_bench.hand().empty()) {
        m_bench.moveHand(cell);
        m_bench.dropHand();
    } else {
        if (cell && event.modifiers().testFlag(Qt::ControlModifier)) {
            cells = m_bench.selection();
            if (cells.erase(*cell) == 0)
                cells.insert(*cell);
        }
        m_bench.select(cells, cell);
    }
}

void BoardCanvas::hovered(std::optional<QPointF> screen)
{
    const auto cell = screen ? cellAt(*screen) : std::nullopt;
    if (std::exchange(m_pointed, cell) == cell)
        return;
    if (!m_bench.hand().empty())
        m_bench.moveHand(cell ? cell : m_bench.cursor());
    emit attentionChanged();
}

bool BoardCanvas::beginDrag(QPointF start, Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        m_band = QLineF(start, start);
        return true;
    }
    // Proposals cover the whole board, so they must be selected first; otherwise nothing would be left to pan by.
    const auto cell = cellAt(start);
    if (!cell || !m_bench.hand().empty() || !board().at(*cell).movable())
        return !m_bench.hand().empty();
    if (board().at(*cell).kind == Slot::Kind::Pinned && !m_bench.selection().contains(*cell))
        m_bench.select({*cell}, cell);
    return m_bench.selection().contains(*cell) && m_bench.liftSelection(cell);
}

void BoardCanvas::dragTo(QPointF screen, bool released)
{
    if (!m_band) {
        m_bench.moveHand(cellAt(screen));
        if (released) {
            m_bench.dropHand();
            m_bench.emptyHand();
        }
        return;
    }
    m_band->setP2(screen);
    const QRectF band = QRectF(m_band->p1(), screen).normalized().adjusted(0, 0, 1, 1);
    std::set<Cell> cells;
    for (int index = 0; index < board().grid().size(); ++index) {
        if (board().at(Cell(index)).movable() && band.intersects(screenRect(Cell(index))))
            cells.emplace(index);
    }
    if (released)
        m_band.reset();
    m_bench.select(std::move(cells), std::nullopt);
}

void BoardCanvas::moveCursor(QPoint direction, bool shifted)
{
    const Grid grid = board().grid();
    const bool holding = !m_bench.hand().empty();
    const auto from = holding && m_bench.handAnchor() ? m_bench.handAnchor() : m_bench.cursor();
    const auto to = board().cellAt(from ? board().pointOf(*from) + direction : QPoint(grid.columns / 2, grid.rows / 2));
    if (!to)
        return;
    m_pointed.reset();
    reveal(board().pointOf(*to) + QPointF(0.5, 0.5));
    if (holding) {
        m_bench.moveHand(to);
        return;
    }
    std::set<Cell> cells = shifted ? m_bench.selection() : std::set<Cell>();
    cells.insert(*to);
    m_bench.select(std::move(cells), to);
}

void BoardCanvas::activateCursor()
{
    if (m_bench.hand().empty())
        m_bench.pinSelection();
    else
        m_bench.dropHand();
}

void BoardCanvas::wheelEvent(QWheelEvent* event)
{
    if (m_bench.hand().empty() || event->modifiers().testFlag(Qt::ControlModifier))
        Canvas::wheelEvent(event);
    else
        m_bench.turnHand(quarterTurnsOf(*event, m_wheelAngle));
}

void BoardCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const auto cell = cellAt(event->position());
    if (cell && event->button() == Qt::LeftButton && m_bench.hand().empty())
        m_bench.select(board().groupAround(*cell), cell);
    else
        mousePressEvent(event);
}

void BoardCanvas::changeEvent(QEvent* /*event*/)
{
    invalidate();
}

std::optional<Cell> BoardCanvas::cellAt(QPointF screen) const
{
    const QPointF world = toWorld(screen);
    return rect().contains(screen.toPoint()) ? board().cellAt({qFloor(world.x()), qFloor(world.y())}) : std::nullopt;
}

void BoardCanvas::adoptLayout()
{
    const Grid grid = board().grid();
    if (m_pointed && m_pointed->value >= grid.size())
        m_pointed.reset();
    if (board().puzzle()) {
        const QRectF bounds(0, 0, grid.columns, grid.rows);
        setWorld(QString::fromStdString(board().puzzle()->name), bounds, bounds);
    }
    invalidate();
    emit attentionChanged();
}

void BoardCanvas::invalidate()
{
    m_pictureIsCurrent = false;
    update();
}

} // namespace beetledeck::jigsaw::ui
