#pragma once

#include "widgets/common/canvas_parts.h"

#include <QImage>
#include <QRectF>

#include <tuple>

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// The heat as a continuous field under the caves. It is a small picture of the world, stretched to the view.
class GlowLayer : public MapLayer {
public:
    explicit GlowLayer(const CaveCanvas& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    void render(const Theme& theme);

    const CaveCanvas& m_canvas;
    QImage m_picture;
    QRectF m_world; ///< that the picture covers
    std::tuple<int, int, QRgb> m_renderedFor{-1, -1, 0};
};

} // namespace beetledeck::roundup::ui
