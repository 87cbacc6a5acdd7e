#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

#include <QPixmap>

#include <map>

namespace beetledeck::roundup::ui {

/// Writes each cave's number under it once the zoom leaves room, and always for the cursor, the focus and the cage.
class NumberLayer : public CaveCanvasPart<MapLayer> {
public:
    NumberLayer(const CaveCanvas& canvas, double leastScale) : CaveCanvasPart(canvas), m_leastScale(leastScale) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const QPixmap& label(Cave cave, const Theme& theme);

    double m_leastScale;
    std::map<Cave, QPixmap> m_labels;
    std::pair<double, QRgb> m_labelsFor;
};

} // namespace beetledeck::roundup::ui
