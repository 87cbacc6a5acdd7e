#pragma once

#include "widgets/jigsaw/board_canvas.h"

namespace beetledeck::jigsaw::ui {

/// The whole board as one image, so that a frame costs the same for any number of tiles. Only changed cells are
/// redrawn.
class PictureLayer : public MapLayer {
public:
    explicit PictureLayer(BoardCanvas& canvas);

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    struct Look {
        Slot::Kind kind = Slot::Kind::Empty;
        Tile tile;
        int turns = 0;
        bool shaded = false;
        int doubt = 0;                   ///< from 1 to doubtSteps, or 0 for no mark
        std::array<int, 4> neighbours{}; ///< a code for each neighbour if bad seams are drawn, or else 0

        friend bool operator==(const Look&, const Look&) = default;
    };

    /// Draws for a few milliseconds at most. False if there is more to draw.
    bool redrawChanges(const Theme& theme);
    Look lookOf(Cell cell) const;
    void drawCell(QPainter& painter, const QRect& area, Cell cell, const Look& look, const Theme& theme) const;

    BoardCanvas& m_canvas;
    QImage m_image;
    qint64 m_source = 0;
    QColor m_ground;
    Overlays m_overlays;
    bool m_isCurrent = false;
    std::vector<std::optional<Look>> m_looks;
};

} // namespace beetledeck::jigsaw::ui
