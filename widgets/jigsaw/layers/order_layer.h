#pragma once

#include "widgets/common/marks.h"
#include "widgets/jigsaw/board_canvas.h"

namespace beetledeck::jigsaw::ui {

/// The guess that stands, what the last few came to, the proposals with their reasons, and an order that is pointed at.
class OrderLayer : public MapLayer {
public:
    explicit OrderLayer(BoardCanvas& canvas) : m_canvas(canvas) {}

    void present(std::shared_ptr<const Snapshot> snapshot, Orders proposals);
    void pointOut(std::optional<Command> command);
    void paint(QPainter& painter, const Theme& theme) override;

private:
    /// Where the order puts its tiles, or else where they lie. None if it is not of this puzzle.
    TableFragment tilesNamedBy(const Command& command) const;
    void paintVerdicts(QPainter& painter, Callouts& callouts, const Theme& theme) const;
    void paintOrder(QPainter& painter, const TableFragment& tiles, const QPen& pen) const;

    BoardCanvas& m_canvas;
    std::shared_ptr<const Snapshot> m_snapshot;
    Orders m_proposals;
    std::optional<Command> m_pointedOut;
};

} // namespace beetledeck::jigsaw::ui
