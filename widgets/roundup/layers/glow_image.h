#pragma once

#include "widgets/common/theme.h"

#include <QImage>
#include <QRectF>

#include <tuple>

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// The heat as a smooth field: a small image of a canvas's world, which fades to the background colour at its edges.
class GlowImage {
public:
    /// Makes the picture anew if the heat, the caves' places or the theme have changed.
    void follow(const CaveCanvas& canvas, const Theme& theme);
    const QImage& picture() const { return m_picture; }
    /// Returns the part of the world that the picture covers.
    const QRectF& world() const { return m_world; }

private:
    QImage m_picture;
    QRectF m_world;
    std::tuple<int, int, QRgb> m_renderedFor{-1, -1, 0};
};

} // namespace beetledeck::roundup::ui
