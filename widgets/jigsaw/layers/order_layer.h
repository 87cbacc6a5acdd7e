#pragma once

#include "widgets/common/marks.h"
#include "widgets/jigsaw/drawing/board_viewport.h"

namespace beetledeck::jigsaw::ui {

/// Draws this turn's guess, the last few verdicts, the proposed orders with their reasons, and a highlighted order.
class OrderLayer : public MapLayer {
public:
    explicit OrderLayer(BoardViewport& canvas) : m_canvas(canvas) {}

    void present(std::shared_ptr<const Snapshot> snapshot, Orders proposals);
    void pointOut(std::optional<Command> command);
    void paint(QPainter& painter, const Theme& theme) override;

private:
    /// The order's tiles, where it puts them or else where they lie now. Empty if it does not fit this puzzle.
    TableFragment tilesNamedBy(const Command& command) const;
    void paintVerdicts(QPainter& painter, Callouts& callouts, const Theme& theme) const;
    void paintOrder(QPainter& painter, const TableFragment& tiles, const QPen& pen) const;

    BoardViewport& m_canvas;
    std::shared_ptr<const Snapshot> m_snapshot;
    Orders m_proposals;
    std::optional<Command> m_pointedOut;
};

} // namespace beetledeck::jigsaw::ui
