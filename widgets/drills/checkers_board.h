#pragma once

#include "games/drills/checkers.h"
#include "widgets/common/canvas.h"

namespace beetledeck::drills::ui {

/// A numbered board. Clicks set men, and dragging a white man judges the move without making it.
class CheckersBoard : public Canvas {
    Q_OBJECT

public:
    CheckersBoard();

    const Position& position() const { return m_position; }
    void setPosition(Position position);
    /// Returns the squares where the man in hand, or else the one pointed at, may end its move.
    std::set<Square> landings() const;
    QPointF screenPlace(Square square) const { return toScreen(placeOf(square) + QPointF(0.5, 0.5)); }

signals:
    /// The verdict is empty after the position has changed.
    void judged(const QString& verdict);

protected:
    void paintWorld(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;
    void clicked(const QMouseEvent& event) override;
    void hovered(std::optional<QPointF> screen) override;
    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;
    void moveCursor(QPoint direction, bool shifted) override;
    void activateCursor() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<Square> squareUnder(QPointF screen) const;
    /// Puts a man of that colour on the square, or takes off the one that is there.
    void toggleMan(std::optional<Square> square, bool white);
    void release(std::optional<Square> to);

    Position m_position;
    std::optional<Square> m_held;
    std::optional<QPointF> m_dragPoint;
    std::optional<Square> m_pointed;
    std::optional<QPoint> m_cursor;
    Path m_shownPath;
    bool m_shownIsLegal = false;
};

} // namespace beetledeck::drills::ui
