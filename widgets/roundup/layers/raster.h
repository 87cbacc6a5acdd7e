#pragma once

#include <QImage>
#include <QLineF>

#include <span>

// QPainter takes several frames' time to stretch a picture over the window or to smooth thousands of lines. These
// write the pixels themselves. All images are Format_RGB32, and all lengths are in the target's pixels.
namespace beetledeck::roundup::ui {

/// Fills the whole target: the picture is blown up to cover `place`, and its edges go on beyond that.
void stretchOver(QImage& target, const QImage& picture, const QRectF& place);
/// Smooth lines one pixel wide, in a colour that may be translucent. They may reach far outside the target,
/// whose top left `corner` is given in their coordinates.
void drawHairlines(QImage& target, QPointF corner, std::span<const QLineF> lines, const QColor& colour);

} // namespace beetledeck::roundup::ui
