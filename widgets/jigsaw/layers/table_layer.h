#pragma once

#include "widgets/jigsaw/drawing/board_viewport.h"

namespace beetledeck::jigsaw::ui {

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

} // namespace beetledeck::jigsaw::ui
