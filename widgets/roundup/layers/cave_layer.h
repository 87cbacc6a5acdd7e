#pragma once

#include "widgets/common/canvas_parts.h"

#include <QPixmap>

#include <map>
#include <tuple>

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// The caves, as large and as bright as they are hot, with their coors written in those that have room.
class CaveLayer : public MapLayer {
public:
    explicit CaveLayer(const CaveCanvas& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    const QPixmap& sprite(int level, int count, const Theme& theme);

    const CaveCanvas& m_canvas;
    /// By zoom, level and count. Thousands of smooth circles and numerals are slow to draw and quick to copy.
    std::map<std::tuple<double, int, int>, QPixmap> m_sprites;
    std::pair<double, QRgb> m_spritesFor;
};

} // namespace beetledeck::roundup::ui
