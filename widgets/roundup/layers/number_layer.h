#pragma once

#include "games/roundup/model/cave_graph.h"
#include "widgets/common/canvas_parts.h"

#include <QPixmap>

#include <map>

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// Each cave's own number, under it, once the zoom leaves room; that of the selection always.
class NumberLayer : public MapLayer {
public:
    NumberLayer(const CaveCanvas& canvas, double leastScale) : m_canvas(canvas), m_leastScale(leastScale) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const QPixmap& label(Cave cave, const Theme& theme);

    const CaveCanvas& m_canvas;
    double m_leastScale;
    std::map<Cave, QPixmap> m_labels;
    std::pair<double, QRgb> m_labelsFor;
};

} // namespace beetledeck::roundup::ui
