#pragma once

#include "widgets/jigsaw/drawing/board_viewport.h"

namespace beetledeck::jigsaw::ui {

class DraftTool;
class MoveTool;
class OrderLayer;
class PlanLayer;

/// The picture being rebuilt and the table around it, with their layers, mouse tools and keys.
class BoardCanvas : public BoardViewport {
    Q_OBJECT

public:
    explicit BoardCanvas(BoardEditModel& editModel);

    OrderLayer& orders() { return *m_orders; }
    PlanLayer& shownPlan() { return *m_shownPlan; }
    DraftTool& draftTool() { return *m_draftTool; }
    /// Whether the fitted view leaves room to work on the table while that is empty.
    void showEmptyTable(bool on);
    using Canvas::setMessage;

    /// The spot to magnify: where the held tiles hover, or else under the pointer, or else the cursor.
    std::optional<Spot> inspectedSpot() const;
    /// Continues or ends a drag that began in the tray.
    void dragFromOutside(QPoint global, bool released);
    /// Scrolls the held tiles, or else the cursor, into view.
    void revealCursor();

signals:
    void inspectedSpotChanged();

protected:
    QString tipAt(QPointF screen) const override;
    void hovered(std::optional<QPointF> screen) override;
    void moveCursor(QPoint direction, bool shifted) override;
    void activateCursor() override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void updateFromModel();

    OrderLayer* m_orders = nullptr;
    PlanLayer* m_shownPlan = nullptr;
    DraftTool* m_draftTool = nullptr;
    MoveTool* m_moveTool = nullptr;
    std::optional<Spot> m_pointed;
};

} // namespace beetledeck::jigsaw::ui
