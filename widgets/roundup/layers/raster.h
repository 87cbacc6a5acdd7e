#pragma once

#include <QImage>
#include <QLineF>
#include <QList>

// QPainter takes several frames' time to stretch a picture over the window or to smooth thousands of lines. These
// write the pixels themselves. All images are Format_RGB32, and all coordinates are the target's pixels.
namespace beetledeck::roundup::ui {

/// Fills the whole target: the picture is blown up to cover `place`, and its edges go on beyond that.
void stretchOver(QImage& target, const QImage& picture, const QRectF& place);
/// Smooth lines one pixel wide, in a colour that may be translucent. They may reach far outside the target.
void drawHairlines(QImage& target, const QList<QLineF>& lines, const QColor& colour);

} // namespace beetledeck::roundup::ui
