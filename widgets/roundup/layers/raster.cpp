#include "widgets/roundup/layers/raster.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace beetledeck::roundup::ui {
namespace {

/// `share` is out of 256. Red and blue are far enough apart to be multiplied at once.
inline QRgb blendPixels(QRgb from, QRgb to, unsigned share)
{
    const unsigned rest = 256 - share;
    const unsigned redAndBlue = ((from & 0xff00ffU) * rest + (to & 0xff00ffU) * share) & 0xff00ff00U;
    const unsigned green = ((from & 0xff00U) * rest + (to & 0xff00U) * share) & 0xff0000U;
    return 0xff000000U | (redAndBlue | green) >> 8U;
}

std::optional<QLineF> partInside(const QLineF& line, const QRectF& window)
{
    double from = 0;
    double to = 1;
    const auto cut = [&](double start, double run, double low, double high) {
        if (std::abs(run) < 1e-9)
            return start >= low && start <= high;
        const double atLow = (low - start) / run;
        const double atHigh = (high - start) / run;
        from = std::max(from, std::min(atLow, atHigh));
        to = std::min(to, std::max(atLow, atHigh));
        return from < to;
    };
    if (!cut(line.x1(), line.dx(), window.left(), window.right()) ||
        !cut(line.y1(), line.dy(), window.top(), window.bottom()))
        return std::nullopt;
    return QLineF(line.pointAt(from), line.pointAt(to));
}

} // namespace

void drawHairlines(QImage& target, QPointF corner, std::span<const QLineF> lines, const QColor& colour)
{
    // Each step colours two pixels side by side, and both must be inside whichever way its place was rounded.
    const QRectF window(0.25, 0.25, target.width() - 1.5, target.height() - 1.5);
    if (window.isEmpty())
        return;
    constexpr double unit = 0x1p32;
    auto* pixels = reinterpret_cast<QRgb*>(target.bits());
    const qsizetype rowLength = target.bytesPerLine() / qsizetype{sizeof(QRgb)};
    const QRgb ink = colour.rgb();
    const auto opacity = static_cast<unsigned>(colour.alpha());
    for (const QLineF& whole : lines) {
        const auto line = partInside(whole.translated(-corner - QPointF(0.5, 0.5)), window);
        if (!line)
            continue;
        // Wu's line algorithm steps a pixel at a time along the longer axis, which is called x from here on.
        const bool steep = std::abs(line->dy()) > std::abs(line->dx());
        QPointF start = steep ? line->p1().transposed() : line->p1();
        QPointF end = steep ? line->p2().transposed() : line->p2();
        if (start.x() > end.x())
            std::swap(start, end);
        const int first = static_cast<int>(std::ceil(start.x()));
        const int last = static_cast<int>(end.x());
        const double slope = (end.y() - start.y()) / std::max(end.x() - start.x(), 1e-9);
        const qsizetype along = steep ? rowLength : 1;
        const qsizetype across = steep ? 1 : rowLength;
        const auto rise = static_cast<qint64>(slope * unit);
        auto y = static_cast<qint64>((start.y() + slope * (first - start.x())) * unit);
        for (int x = first; x <= last; ++x, y += rise) {
            QRgb* pixel = pixels + x * along + (y >> 32) * across;
            const unsigned spilled = (static_cast<unsigned>(y >> 24) & 0xffU) * opacity >> 8U;
            pixel[0] = blendPixels(pixel[0], ink, opacity - spilled);
            pixel[across] = blendPixels(pixel[across], ink, spilled);
        }
    }
}

} // namespace beetledeck::roundup::ui
