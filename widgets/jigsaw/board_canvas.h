#pragma once

#include "widgets/common/canvas.h"
#include "widgets/jigsaw/bench.h"
#include "widgets/jigsaw/board_picture.h"

namespace beetledeck::jigsaw::ui {

/// The picture being rebuilt. One unit of its world is one cell.
class BoardCanvas : public Canvas {
    Q_OBJECT

public:
    explicit BoardCanvas(Bench& bench);

    /// The guess that stands in this turn, and the one that the pilot proposes.
    void setGuesses(std::optional<Placement> sent, std::optional<Placement> proposed, const QString& reason);
    void showSeams(bool shown);
    using Canvas::setMessage;

    QRectF screenRect(Cell cell) const;
    /// The cell that the operator is looking at: under the hand, the pointer or the cursor.
    std::optional<Cell> attention() const;
    /// For a drag that began in the tray.
    void dragFromOutside(QPoint global, bool released);

signals:
    void attentionChanged();

protected:
    void paintWorld(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;
    void clicked(const QMouseEvent& event) override;
    void hovered(std::optional<QPointF> screen) override;
    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;
    void moveCursor(QPoint direction, bool shifted) override;
    void activateCursor() override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    const Layout& board() const { return m_bench.layout(); }
    std::optional<Cell> cellAt(QPointF screen) const;
    void adoptLayout();
    void invalidate();
    void paintMarks(QPainter& painter, const Theme& theme) const;
    void paintHand(QPainter& painter, const Theme& theme) const;

    Bench& m_bench;
    BoardPicture m_picture;
    bool m_pictureIsCurrent = false;
    bool m_showsSeams = true;
    std::optional<Placement> m_sent;
    std::optional<Placement> m_proposed;
    QString m_reason;
    std::optional<Cell> m_pointed;
    std::optional<QLineF> m_band;
    int m_wheelAngle = 0;
};

/// Adds a wheel event to `angle`, and returns the whole notches in it as clockwise quarter turns.
int quarterTurnsOf(const QWheelEvent& event, int& angle);

} // namespace beetledeck::jigsaw::ui
