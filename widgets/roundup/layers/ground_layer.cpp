#include "widgets/roundup/layers/ground_layer.h"

#include "widgets/common/marks.h"
#include "widgets/roundup/cave_canvas.h"
#include "widgets/roundup/layers/raster.h"
#include "widgets/roundup/layers/tunnel_shapes.h"

namespace beetledeck::roundup::ui {

void GroundLayer::paint(QPainter& painter, const Theme& theme)
{
    const double ratio = m_canvas.devicePixelRatioF();
    if (const QSize size = m_canvas.size() * ratio; m_picture.size() != size)
        m_picture = QImage(size, QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(ratio);

    m_glow.follow(m_canvas, theme);
    const QRectF place = m_canvas.toScreen(m_glow.world());
    stretchOver(m_picture, m_glow.picture(), {place.topLeft() * ratio, place.size() * ratio});

    const auto draw = [&](QList<QLineF> lines, double opacity) {
        for (QLineF& line : lines)
            line = {line.p1() * ratio, line.p2() * ratio};
        drawHairlines(m_picture, lines, translucent(theme.ink, opacity));
    };
    // The more there are, the less each one says.
    const Placement& placement = m_canvas.placement();
    const bool many = placement.tunnels.size() > 200 && 2 * placement.tunnels.size() > 3 * placement.caves.size();
    draw(TunnelShapes(m_canvas).lines(), many ? 0.17 : 0.33);
    draw(pickedTunnels(), 0.75);
    painter.drawImage(0, 0, m_picture);
}

QList<QLineF> GroundLayer::pickedTunnels() const
{
    const Scene& scene = m_canvas.scene();
    const auto aimed = scene.aim();
    QList<QLineF> lines;
    for (const auto& cave : {scene.state().cage(), aimed ? std::optional(aimed->cave) : std::nullopt}) {
        if (!cave || !m_canvas.shows(*cave) || std::ssize(scene.graph()->exits(*cave)) > mostSpokes)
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
