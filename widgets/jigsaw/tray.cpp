#include "widgets/jigsaw/tray.h"

#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/tools/tools.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace beetledeck::jigsaw::ui {

Tray::Tray(BoardEditModel& editModel) : m_editModel(editModel)
{
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&editModel, &BoardEditModel::shownChanged, this, &Tray::updateFromModel);
    connect(&editModel, &BoardEditModel::selectionChanged, this, &Tray::refill);
    connect(&editModel, &BoardEditModel::heldChanged, this, [this] {
        if (const auto held = heldEntry())
            m_entries[*held].laid.turns = m_editModel.held().tiles().front().turns;
        viewport()->update();
    });
}

QRect Tray::entryRect(int index) const
{
    return QRect(index % m_columns * pitch(), index / m_columns * pitch() - verticalScrollBar()->value(), pitch(),
                 pitch())
        .adjusted(3, 3, -3, -3);
}

void Tray::setColumns(int columns)
{
    m_columns = std::clamp(columns, 1, 16);
    updateScrollRange();
}

void Tray::reveal(int index)
{
    const int top = index / m_columns * pitch();
    verticalScrollBar()->setValue(
        std::min(std::max(verticalScrollBar()->value(), top + pitch() - viewport()->height()), top));
}

void Tray::takeNext(int step)
{
    const auto held = heldEntry();
    for (int index = held ? *held + step : 0; index >= 0 && index < std::ssize(m_entries); index += held ? step : 1) {
        if (m_editModel.shown().isLoose(m_entries[index].laid.tile)) {
            take(index);
            reveal(index);
            return;
        }
    }
}

void Tray::takeNextFit(int step)
{
    if (!heldEntry())
        refill();
    const int index = heldEntry() ? *heldEntry() + step : 0;
    if (index >= 0 && index < std::ssize(m_entries) && m_entries[index].chance > 0)
        takeNext(step);
}

bool Tray::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const auto index = entryAt(help->pos())) {
        const Fit& entry = m_entries[*index];
        tip = tileText(entry.laid.tile, entry.laid.turns, m_editModel.shown().grid());
        if (entry.chance > 0)
            tip += '\n' + tr("Chance of belonging in the selected cell: %1%").arg(qRound(100 * entry.chance));
    }
    QToolTip::showText(help->globalPos(), tip, viewport());
    return true;
}

void Tray::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    const ShownBoard& board = m_editModel.shown();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.ground);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const auto held = heldEntry();
    for (int index = verticalScrollBar()->value() / pitch() * m_columns; index < std::ssize(m_entries); ++index) {
        const QRect area = entryRect(index);
        const LaidTile& laid = m_entries[index].laid;
        if (area.top() > viewport()->height())
            break;
        if (!board.isLoose(laid.tile))
            continue;
        drawTile(painter, area, *board.puzzle(), laid.tile, laid.turns);
        if (const float chance = m_entries[index].chance; chance > 0)
            drawCornerLabel(painter, area, QString("%1%").arg(qRound(100 * chance)), theme);
        if (index == held) {
            painter.setPen(QPen(theme.ours, 3));
            painter.drawRect(area.adjusted(-1, -1, 1, 1));
        }
    }
    if (held && m_dragPoint) {
        const QRect area = entryRect(*held);
        drawTile(painter, area.translated(*m_dragPoint - area.center()), *board.puzzle(), m_entries[*held].laid.tile,
                 m_entries[*held].laid.turns);
    }
}

void Tray::resizeEvent(QResizeEvent* /*event*/)
{
    updateScrollRange();
}

void Tray::wheelEvent(QWheelEvent* event)
{
    if (m_pressPoint) {
        m_editModel.turnHeld(quarterTurnsOf(*event, m_wheelAngle));
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const int pointed = entryAt(event->position().toPoint()).value_or(0);
        setColumns(m_columns + quarterTurnsOf(*event, m_wheelAngle));
        reveal(pointed);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void Tray::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: takeNext(-1); break;
    case Qt::Key_Right: takeNext(1); break;
    case Qt::Key_Up: takeNext(-m_columns); break;
    case Qt::Key_Down: takeNext(m_columns); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: m_editModel.dropHeld(); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

void Tray::mousePressEvent(QMouseEvent* event)
{
    const auto index = m_dragPoint ? heldEntry() : entryAt(event->pos());
    if (!index) {
        m_editModel.cancelHold();
        return;
    }
    if (index != heldEntry())
        take(*index);
    if (event->button() == Qt::RightButton)
        m_editModel.turnHeld(1);
    else if (event->button() == Qt::LeftButton)
        m_pressPoint = event->pos();
}

void Tray::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressPoint ||
        (!m_dragPoint && (event->pos() - *m_pressPoint).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_dragPoint = event->pos();
    viewport()->update();
    emit dragged(event->globalPosition().toPoint(), false);
}

void Tray::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressPoint.reset();
    if (std::exchange(m_dragPoint, std::nullopt))
        emit dragged(event->globalPosition().toPoint(), true);
}

void Tray::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && heldEntry() && heldEntry() == entryAt(event->pos()))
        m_editModel.dropHeld();
    else
        mousePressEvent(event);
}

std::optional<int> Tray::entryAt(QPoint point) const
{
    const int column = point.x() / pitch();
    const int index = (point.y() + verticalScrollBar()->value()) / pitch() * m_columns + column;
    const bool inside = column >= 0 && column < m_columns && index >= 0 && index < std::ssize(m_entries);
    return inside && m_editModel.shown().isLoose(m_entries[index].laid.tile) ? std::optional(index) : std::nullopt;
}

std::optional<int> Tray::heldEntry() const
{
    if (m_editModel.held().empty() || m_editModel.held().source() != HeldTiles::Source::Tray)
        return std::nullopt;
    const auto found = std::ranges::find(m_entries, m_editModel.held().tiles().front().tile,
                                         [](const Fit& entry) { return entry.laid.tile; });
    return found == m_entries.end() ? std::nullopt : std::optional(static_cast<int>(found - m_entries.begin()));
}

void Tray::take(int index)
{
    m_editModel.takeTile(m_entries[index].laid.tile, m_entries[index].laid.turns);
}

void Tray::updateFromModel()
{
    const ShownBoard& board = m_editModel.shown();
    const bool inUse = underMouse() || !m_editModel.held().empty();
    const bool awaitsFits = !m_rankedFor && m_editModel.cursor() && m_editModel.held().empty();
    if (std::exchange(m_puzzle, board.puzzle()) != board.puzzle())
        m_entries.clear();
    int loose = 0;
    for (int tile = 0; tile < board.grid().size(); ++tile)
        loose += board.isLoose(Tile(tile)) ? 1 : 0;
    const auto listed =
        std::ranges::count_if(m_entries, [&](const Fit& entry) { return board.isLoose(entry.laid.tile); });
    if (listed < loose || !inUse || (awaitsFits && !board.fitsAt(*m_editModel.cursor()).empty()))
        refill();
    viewport()->update();
}

void Tray::refill()
{
    const ShownBoard& board = m_editModel.shown();
    m_entries = m_editModel.cursor() ? board.fitsAt(*m_editModel.cursor()) : std::vector<Fit>();
    const auto rankedFor = m_entries.empty() ? std::nullopt : m_editModel.cursor();
    if (std::exchange(m_rankedFor, rankedFor) != rankedFor)
        verticalScrollBar()->setValue(0);
    std::set<Tile> ranked;
    for (const Fit& fit : m_entries)
        ranked.insert(fit.laid.tile);
    for (int tile = 0; tile < board.grid().size(); ++tile) {
        if (board.isLoose(Tile(tile)) && !ranked.contains(Tile(tile)))
            m_entries.push_back({{Tile(tile)}});
    }
    updateScrollRange();
    emit refilled();
}

void Tray::updateScrollRange()
{
    const int rows = (static_cast<int>(m_entries.size()) + m_columns - 1) / m_columns;
    verticalScrollBar()->setRange(0, std::max(rows * pitch() - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(pitch() / 2);
    viewport()->update();
}

} // namespace beetledeck::jigsaw::ui
