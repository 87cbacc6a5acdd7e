#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

#include <QPixmap>

#include <map>
#include <tuple>

namespace beetledeck::roundup::ui {

/// The caves, whose size and colour show their heat. The number of coors is written in those that have room.
class CaveLayer : public CaveCanvasPart<MapLayer> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    void paint(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;

private:
    const QPixmap& sprite(int level, int count, const Theme& theme);

    /// By zoom, level and count. Thousands of smooth circles and numerals are slow to draw and quick to copy.
    std::map<std::tuple<double, int, int>, QPixmap> m_sprites;
    std::pair<double, QRgb> m_spritesFor;
};

} // namespace beetledeck::roundup::ui
