#pragma once

#include "widgets/jigsaw/drawing/board_viewport.h"

namespace beetledeck::jigsaw::ui {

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
        bool shaded = false;
        int doubt = 0;                   ///< from 1 to doubtSteps, or 0 for no mark
        std::array<int, 4> neighbours{}; ///< a code for each neighbour if bad seams are drawn, or else 0

        friend bool operator==(const CellStyle&, const CellStyle&) = default;
    };

    /// Draws for a few milliseconds at most. False if there is more to draw.
    bool redrawChanges(const Theme& theme);
    CellStyle styleOf(Cell cell) const;
    void drawCell(QPainter& painter, const QRect& area, Cell cell, const CellStyle& style, const Theme& theme) const;

    BoardViewport& m_canvas;
    QImage m_image;
    qint64 m_source = 0;
    QColor m_ground;
    Overlays m_overlays;
    bool m_isCurrent = false;
    std::vector<std::optional<CellStyle>> m_styles;
};

} // namespace beetledeck::jigsaw::ui
