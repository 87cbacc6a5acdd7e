#include "widgets/common/marks.h"
#include "widgets/roundup/canvas/tunnel_shapes.h"
#include "widgets/roundup/layers/layers.h"
#include "widgets/roundup/layers/raster.h"

namespace beetledeck::roundup::ui {
namespace {

/// Returns, for each band of rows, the lines that may touch it, scaled by `ratio`.
std::vector<std::vector<QLineF>> splitIntoBands(const QList<QLineF>& lines, double ratio, int rows, int bandHeight)
{
    std::vector<std::vector<QLineF>> bands((rows + bandHeight - 1) / bandHeight);
    for (const QLineF& unscaled : lines) {
        const QLineF line(unscaled.p1() * ratio, unscaled.p2() * ratio);
        const double top = std::max(std::min(line.y1(), line.y2()) - 1, 0.0);
        const double bottom = std::min(std::max(line.y1(), line.y2()) + 1, rows - 1.0);
        if (top > bottom)
            continue;
        for (int band = static_cast<int>(top) / bandHeight; band <= static_cast<int>(bottom) / bandHeight; ++band)
            bands[band].push_back(line);
    }
    return bands;
}

} // namespace

void TunnelLayer::paint(QPainter& painter, const Theme& theme)
{
    // A band stays in the processor's cache while it is drawn on, which makes the lines several times quicker.
    constexpr int bandHeight = 64;
    // Lines stop short of an image's edges, so each band overlaps its neighbours.
    constexpr int overlap = 2;
    const double ratio = m_canvas.devicePixelRatioF();
    const QSize size = m_canvas.size() * ratio;
    QImage band(size.width(), bandHeight + 2 * overlap, QImage::Format_RGB32);
    band.setDevicePixelRatio(ratio);

    const auto tunnels = splitIntoBands(TunnelShapes(m_canvas).lines(), ratio, size.height(), bandHeight);
    const auto picked = splitIntoBands(pickedTunnels(), ratio, size.height(), bandHeight);
    // The more tunnels there are, the fainter they are drawn.
    const double opacity =
        m_canvas.isMiniature()
            ? (m_canvas.placement().tunnels.size() > 500 ? 0.03 : 0.08)
            : std::clamp(3 / std::sqrt(m_canvas.placement().tunnels.size() + 1), 0.14, 0.3) * (theme.dark ? 1 : 1.4);
    for (int index = 0; index < std::ssize(tunnels); ++index) {
        const QPointF corner(0, index * bandHeight - overlap);
        band.fill(theme.ground);
        drawHairlines(band, corner, tunnels[index], translucent(theme.ink, opacity));
        drawHairlines(band, corner, picked[index], translucent(theme.ink, 2 * opacity));
        painter.drawImage(QPointF(0, index * bandHeight / ratio), band, QRectF(0, overlap, size.width(), bandHeight));
    }
}

QList<QLineF> TunnelLayer::pickedTunnels() const
{
    const Scene& scene = m_canvas.scene();
    const auto aimed = scene.aim();
    QList<QLineF> lines;
    for (const auto& cave : {scene.state().cage(), aimed ? std::optional(aimed->cave) : std::nullopt}) {
        if (!cave || !m_canvas.shows(*cave) || std::ssize(scene.graph()->exits(*cave)) > mostDrawnExits)
            continue;
        for (const Cave exit : scene.graph()->exits(*cave)) {
            if (m_canvas.shows(exit))
                lines.emplaceBack(m_canvas.screenPlace(*cave), m_canvas.screenPlace(exit));
        }
    }
    if (aimed && aimed->isBlock() && m_canvas.shows(*aimed))
        lines.emplaceBack(m_canvas.screenPlace(aimed->cave), m_canvas.screenPlace(aimed->other));
    return lines;
}

} // namespace beetledeck::roundup::ui
