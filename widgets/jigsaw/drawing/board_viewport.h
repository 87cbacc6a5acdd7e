#pragma once

#include "widgets/common/canvas.h"
#include "widgets/jigsaw/editing/board_edit_model.h"

#include <QTimer>

namespace beetledeck::jigsaw::ui {

/// The overlays that the operator can switch on and off.
struct Overlays {
    bool seams = true;
    bool doubt = false;
    bool table = false;   ///< the table is shown even while it is empty
    bool progress = true; ///< without it, the board shows the bare picture

    friend bool operator==(const Overlays&, const Overlays&) = default;
};

/// The part of the board's canvas that its layers and mouse tools use. One unit of its world is one cell.
class BoardViewport : public Canvas {
public:
    const BoardEditModel& editModel() const { return m_editModel; }
    const ShownBoard& shown() const { return m_editModel.shown(); }
    const Overlays& overlays() const { return m_overlays; }
    void setOverlay(bool Overlays::* overlay, bool on);

    QRectF screenRect(Spot spot) const { return screenRect(Extent{spot, spot}); }
    QRectF screenRect(Cell cell) const { return screenRect(shown().grid().spot(cell)); }
    QRectF screenRect(const Extent& extent) const { return toScreen(worldRect(extent)); }
    bool isInSight(const QRectF& screen) const { return QRectF(rect()).contains(screen); }
    /// Empty outside the canvas and beyond the table.
    std::optional<Spot> spotAt(QPointF screen) const;
    /// Smoothed, unless the view is being panned or zoomed: smoothing takes five times as long.
    void drawPicture(QPainter& painter, const Extent& extent, const QImage& picture) const;
    /// Draws a line along the edges, `shift` away from where they are.
    void drawRim(QPainter& painter, const std::vector<Edge>& rim, const QColor& colour, int width,
                 Spot shift = {}) const;

protected:
    explicit BoardViewport(BoardEditModel& editModel);

    static QRectF worldRect(const Extent& extent)
    {
        return QRect(extent.low.x, extent.low.y, extent.width(), extent.height());
    }
    void paintWorld(QPainter& painter, const Theme& theme) override;

    BoardEditModel& m_editModel;

private:
    Overlays m_overlays;
    QRectF m_paintedWorld;
    QSize m_paintedSize;
    bool m_isMoving = false;
    QTimer m_restTimer; ///< runs from the view's last move
};

} // namespace beetledeck::jigsaw::ui
