#pragma once

#include "widgets/common/canvas.h"
#include "widgets/jigsaw/board_edit_model.h"

#include <QTimer>

namespace beetledeck::jigsaw::ui {

class HandTool;
class OrderLayer;

/// The overlays that the operator can switch on and off.
struct Overlays {
    bool seams = true;
    bool doubt = false;
    bool placed = false;

    friend bool operator==(const Overlays&, const Overlays&) = default;
};

/// The picture being rebuilt, and the table around it. One unit of its world is one cell.
class BoardCanvas : public Canvas {
    Q_OBJECT

public:
    explicit BoardCanvas(BoardEditModel& editModel);

    const BoardEditModel& editModel() const { return m_editModel; }
    const Layout& shown() const { return m_editModel.layout(); }
    OrderLayer& orders() { return *m_orders; }
    const Overlays& overlays() const { return m_overlays; }
    void setOverlay(bool Overlays::* overlay, bool on);
    /// Whether the fitted view leaves room to work on the table while that is empty.
    void showEmptyTable(bool on);
    using Canvas::setMessage;

    QRectF screenRect(Spot spot) const { return screenRect(Extent{spot, spot}); }
    QRectF screenRect(Cell cell) const { return screenRect(shown().grid().spot(cell)); }
    QRectF screenRect(const Extent& extent) const;
    /// Empty outside the canvas and beyond the table.
    std::optional<Spot> spotAt(QPointF screen) const;
    /// Smoothed, unless the view is being panned or zoomed: smoothing takes five times as long.
    void drawPicture(QPainter& painter, const Extent& extent, const QImage& picture) const;
    /// Draws a line along the edges, `shift` away from where they are.
    void drawRim(QPainter& painter, const std::vector<Edge>& rim, const QColor& colour, int width,
                 Spot shift = {}) const;
    /// The spot to magnify: where the held tiles hover, or else under the pointer, or else the cursor.
    std::optional<Spot> attention() const;
    /// For a drag that began in the tray.
    void dragFromOutside(QPoint global, bool released);
    /// Scrolls the held tiles, or else the cursor, into view.
    void revealWork();

signals:
    void attentionChanged();

protected:
    void paintWorld(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;
    void hovered(std::optional<QPointF> screen) override;
    void moveCursor(QPoint direction, bool shifted) override;
    void activateCursor() override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void adoptLayout();
    void noteMotion();

    BoardEditModel& m_editModel;
    OrderLayer* m_orders = nullptr;
    HandTool* m_handTool = nullptr;
    Overlays m_overlays;
    bool m_showsEmptyTable = true;
    std::optional<Spot> m_pointed;
    QRectF m_paintedWorld;
    QSize m_paintedSize;
    bool m_isMoving = false;
    QTimer m_restTimer; ///< runs from the view's last move
};

} // namespace beetledeck::jigsaw::ui
