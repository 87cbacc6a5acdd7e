#include "widgets/drills/checkers_board.h"

#include "widgets/common/marks.h"

#include <QMouseEvent>
#include <QtMath>

namespace beetledeck::drills::ui {

CheckersBoard::CheckersBoard() : Canvas(300), m_position{{Square(7), Square(14), Square(15)}, {Square(17), Square(27)}}
{
    const QRectF board(0, 0, boardSide, boardSide);
    setWorld("board", board, board);
}

void CheckersBoard::setPosition(Position position)
{
    m_position = std::move(position);
    m_held.reset();
    m_shownPath.clear();
    update();
    emit judged({});
}

std::set<Square> CheckersBoard::landings() const
{
    std::set<Square> squares;
    if (const auto man = m_held ? m_held : m_pointed; man && m_position.white.contains(*man)) {
        for (const Path& path : legalMoves(m_position, *man))
            squares.insert(path.back());
    }
    return squares;
}

void CheckersBoard::paintWorld(QPainter& painter, const Theme& theme)
{
    // A board and its men have their own colours, in light and dark alike.
    painter.fillRect(toScreen(QRectF(0, 0, boardSide, boardSide)), QColor(0xcfc6b4));
    painter.setRenderHint(QPainter::Antialiasing);
    const auto drawMan = [&](QPointF centre, bool white) {
        painter.setPen(QPen(QColor(white ? 0x8c8678 : 0x9a9a9a), 1.5));
        painter.setBrush(QColor(white ? 0xfaf7ef : 0x17181c));
        for (const double radius : {0.33, 0.21})
            painter.drawEllipse(centre, radius * scale(), radius * scale());
    };
    const std::set<Square> marked = landings();
    for (int number = 1; number <= squareCount; ++number) {
        const Square square(number);
        const QRectF area = toScreen(QRectF(placeOf(square), QSize(1, 1)));
        painter.fillRect(area, QColor(0x4d5a6b));
        painter.setPen(QColor(0xe8e8e8));
        painter.drawText(area.adjusted(3, 1, 0, 0), QString::number(number));
        if (!m_position.isEmpty(square) && (square != m_held || !m_dragPoint))
            drawMan(area.center(), m_position.white.contains(square));
        if (marked.contains(square))
            drawRing(painter, area.center(), 0.24 * scale(), QPen(QColor(0x35e0ae), 4));
        if (square == m_held)
            drawRing(painter, area.center(), 0.38 * scale(), QPen(QColor(0x56b4e9), 3));
    }
    const QPen pen(QColor(m_shownIsLegal ? 0x35e0ae : 0xff7a45), 4, m_shownIsLegal ? Qt::SolidLine : Qt::DotLine);
    for (std::size_t step = 1; step < m_shownPath.size(); ++step)
        drawArrow(painter, {screenPlace(m_shownPath[step - 1]), screenPlace(m_shownPath[step])}, pen, 18);
    if (m_dragPoint)
        drawMan(*m_dragPoint, true);
    if (m_cursor)
        drawBrackets(painter, toScreen(QRectF(*m_cursor, QSize(1, 1))).adjusted(2, 2, -2, -2), theme.warning);
}

QString CheckersBoard::tipAt(QPointF screen) const
{
    const auto square = squareUnder(screen);
    return square ? tr("Square %1").arg(square->value) : QString();
}

void CheckersBoard::clicked(const QMouseEvent& event)
{
    toggleMan(squareUnder(event.position()), event.button() == Qt::LeftButton);
}

void CheckersBoard::hovered(std::optional<QPointF> screen)
{
    m_pointed = screen ? squareUnder(*screen) : std::nullopt;
    update();
}

bool CheckersBoard::beginDrag(QPointF start, Qt::KeyboardModifiers /*modifiers*/)
{
    const auto square = squareUnder(start);
    m_held = square && m_position.white.contains(*square) ? square : std::nullopt;
    return m_held.has_value();
}

void CheckersBoard::dragTo(QPointF screen, bool released)
{
    m_dragPoint = released ? std::nullopt : std::optional(screen);
    if (released)
        release(squareUnder(screen));
    update();
}

void CheckersBoard::moveCursor(QPoint direction, bool /*shifted*/)
{
    const QPoint next =
        m_cursor ? *m_cursor + direction : placeOf(m_position.white.empty() ? Square(18) : *m_position.white.begin());
    m_cursor = QPoint(std::clamp(next.x(), 0, boardSide - 1), std::clamp(next.y(), 0, boardSide - 1));
    hovered(toScreen(*m_cursor + QPointF(0.5, 0.5)));
}

void CheckersBoard::activateCursor()
{
    const auto square = m_cursor ? squareAt(*m_cursor) : std::nullopt;
    if (m_held)
        release(square);
    else if (square && m_position.white.contains(*square))
        m_held = square;
    update();
}

void CheckersBoard::keyPressEvent(QKeyEvent* event)
{
    if (m_cursor && (event->key() == Qt::Key_W || event->key() == Qt::Key_B))
        toggleMan(squareAt(*m_cursor), event->key() == Qt::Key_W);
    else if (event->key() == Qt::Key_F)
        fit();
    else
        Canvas::keyPressEvent(event);
}

std::optional<Square> CheckersBoard::squareUnder(QPointF screen) const
{
    return squareAt({qFloor(toWorld(screen).x()), qFloor(toWorld(screen).y())});
}

void CheckersBoard::toggleMan(std::optional<Square> square, bool white)
{
    if (!square)
        return;
    Position next = m_position;
    if (next.white.erase(*square) + next.black.erase(*square) == 0)
        (white ? next.white : next.black).insert(*square);
    setPosition(std::move(next));
}

void CheckersBoard::release(std::optional<Square> to)
{
    const auto from = std::exchange(m_held, std::nullopt);
    m_shownPath.clear();
    if (!from || !to) {
        emit judged(tr("Men move only on the dark squares"));
        return;
    }
    const Verdict verdict = judge(m_position, *from, *to);
    m_shownIsLegal = verdict.legal();
    m_shownPath = verdict.legal() ? verdict.path : Path{*from, *to};
    emit judged(verdict.legal()
                    ? tr("Legal: %1").arg(verdict.pathText())
                    : tr("%1-%2 is illegal: %3").arg(from->value).arg(to->value).arg(QObject::tr(verdict.reason)));
}

} // namespace beetledeck::drills::ui
