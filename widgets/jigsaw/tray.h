#pragma once

#include "widgets/jigsaw/editing/board_edit_model.h"

#include <QAbstractScrollArea>

namespace beetledeck::jigsaw::ui {

/// The loose tiles, with the solver's fits for the selected spot first. A tile that gets placed leaves a gap, so that
/// the others do not move under the pointer.
class Tray : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Tray(BoardEditModel& editModel);

    const std::vector<Fit>& entries() const { return m_entries; }
    bool isRanked() const { return m_rankedFor.has_value(); }
    /// Returns the entry's rectangle in the viewport's coordinates.
    QRect entryRect(int index) const;
    /// The fewer the columns, the larger the tiles.
    int columns() const { return m_columns; }
    void setColumns(int columns);
    void reveal(int index);
    /// Picks up the loose tile `step` places after the one that is held, or the first if none is held.
    void takeNext(int step);
    /// Like takeNext(), but only among the solver's fits.
    void takeNextFit(int step);

signals:
    void dragged(QPoint global, bool released);
    void refilled();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    int pitch() const { return std::max(viewport()->width() / m_columns, 1); }
    std::optional<int> entryAt(QPoint point) const;
    std::optional<int> heldEntry() const;
    void take(int index);
    void updateFromModel();
    void refill();
    void updateScrollRange();

    BoardEditModel& m_editModel;
    const Puzzle* m_puzzle = nullptr; ///< only compared
    std::vector<Fit> m_entries;
    std::optional<Spot> m_rankedFor;
    int m_columns = 4;
    std::optional<QPoint> m_pressPoint;
    std::optional<QPoint> m_dragPoint;
    int m_wheelAngle = 0;
};

} // namespace beetledeck::jigsaw::ui
