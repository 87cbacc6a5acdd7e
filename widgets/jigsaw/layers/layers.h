#pragma once

#include "widgets/common/marks.h"
#include "widgets/jigsaw/drawing/board_viewport.h"

// The map's layers, from the bottom to the top. Each has a source file of its own.
namespace beetledeck::jigsaw::ui {

/// The table: a dot for each of its spots.
class GroundLayer : public MapLayer {
public:
    explicit GroundLayer(const BoardViewport& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardViewport& m_canvas;
};

/// The whole board as one image, so that a frame costs the same for any number of tiles. Only changed cells are
/// redrawn.
class PictureLayer : public MapLayer {
public:
    explicit PictureLayer(BoardViewport& canvas);

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    struct CellStyle {
        ShownCell::Kind kind = ShownCell::Kind::Empty;
        Tile tile;
        int turns = 0;
        bool showsProgress = false;
        bool isOurs = false;
        bool isRivals = false;
        int doubt = 0;                   ///< from 1 to doubtSteps, or 0 for no mark
        std::array<int, 4> neighbours{}; ///< a code for each neighbour if bad seams are drawn, or else 0

        friend bool operator==(const CellStyle&, const CellStyle&) = default;
    };

    /// Draws for a few milliseconds at most. False if there is more to draw.
    bool redrawChanges(const Theme& theme);
    CellStyle styleOf(Cell cell) const;
    void drawCell(QPainter& painter, const QRect& area, Cell cell, const CellStyle& style, const Theme& theme);

    BoardViewport& m_canvas;
    QImage m_image;
    qint64 m_source = 0;
    QColor m_ground;
    Overlays m_overlays;
    bool m_isCurrent = false;
    std::vector<std::optional<CellStyle>> m_styles;
};

/// Who placed each tile: a bar along its foot, divided among the teams that shared its point.
class TruthLayer : public MapLayer {
public:
    explicit TruthLayer(const BoardViewport& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardViewport& m_canvas;
};

/// The fragments on the table, each a picture of its own.
class TableLayer : public MapLayer {
public:
    explicit TableLayer(BoardViewport& canvas);

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    struct Drawing {
        QImage image;
        Extent extent;
        std::vector<Edge> rim;
        std::vector<std::pair<Edge, float>> badSeams;
        bool anchored = false;
    };

    void refresh();
    Drawing draw(const TableFragment& fragment) const;

    const BoardViewport& m_canvas;
    bool m_isCurrent = false;
    qint64 m_source = 0;
    std::map<TableFragment, Drawing> m_drawings;
};

/// A line around the pins, the numbers of the next few, and a cross where tiles are ruled out.
class PinLayer : public MapLayer {
public:
    explicit PinLayer(BoardViewport& canvas);

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardViewport& m_canvas;
    std::optional<std::vector<Edge>> m_rim;
};

/// The offers' numbers, and the open cells of the accepted plans and of the one that is chosen or pointed at.
class PlanLayer : public MapLayer {
public:
    explicit PlanLayer(BoardViewport& canvas) : m_canvas(canvas) {}

    void present(std::shared_ptr<const PlanBook> book) { m_book = std::move(book); }
    void show(const Plan* plan);
    void paint(QPainter& painter, const Theme& theme) override;

private:
    std::vector<QRectF> openCellsOf(const Plan& plan) const;

    BoardViewport& m_canvas;
    std::shared_ptr<const PlanBook> m_book;
    std::optional<Plan> m_shown;
};

/// A line around the selection, and the cursor.
class SelectionLayer : public MapLayer {
public:
    explicit SelectionLayer(BoardViewport& canvas);

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardViewport& m_canvas;
    std::vector<Edge> m_rim;
};

/// Draws this turn's guess, the last few verdicts, a replay's orders with their reasons, and a highlighted order.
class OrderLayer : public MapLayer {
public:
    explicit OrderLayer(BoardViewport& canvas) : m_canvas(canvas) {}

    void present(std::shared_ptr<const Snapshot> snapshot, Orders replayed);
    void pointOut(std::optional<Command> command);
    void paint(QPainter& painter, const Theme& theme) override;

private:
    /// The order's tiles, where it puts them or else where they lie now. Empty if it does not fit this puzzle.
    TableFragment tilesNamedBy(const Command& command) const;
    void paintVerdicts(QPainter& painter, Callouts& callouts, const Theme& theme) const;
    void paintOrder(QPainter& painter, const TableFragment& tiles, const QPen& pen) const;

    BoardViewport& m_canvas;
    std::shared_ptr<const Snapshot> m_snapshot;
    Orders m_replayed;
    std::optional<Command> m_pointedOut;
};

} // namespace beetledeck::jigsaw::ui
