#pragma once

#include <QImage>
#include <QLineF>

#include <span>

namespace beetledeck::roundup::ui {

/// Draws smooth lines one pixel wide, in a colour that may be translucent. QPainter takes several frames' time for
/// thousands of them. The target is Format_RGB32. The lines may reach far outside it, and its top left `corner` is
/// given in their coordinates.
void drawHairlines(QImage& target, QPointF corner, std::span<const QLineF> lines, const QColor& colour);

} // namespace beetledeck::roundup::ui
