#include "widgets/roundup/layers/tunnel_layer.h"

#include "widgets/common/marks.h"
#include "widgets/roundup/cave_canvas.h"

namespace beetledeck::roundup::ui {

TunnelShapes::TunnelShapes(const CaveCanvas& canvas) : m_canvas(canvas)
{
    constexpr double mostLengthForCave = 12;
    constexpr std::size_t leastCavesInThicket = 120;
    const Placement& placement = canvas.placement();
    if (placement.caves.size() < leastCavesInThicket)
        return;
    double length = 0;
    for (const Tunnel& tunnel : placement.tunnels)
        length += lengthOf(tunnel);
    const CaveGraph& graph = *canvas.scene().graph();
    m_thicket = length > mostLengthForCave * static_cast<double>(placement.caves.size()) ||
                (std::ssize(graph.exits(graph.hub())) > mostSpokes && canvas.shows(graph.hub()));
}

bool TunnelShapes::isDrawnAt(const Tunnel& tunnel, double share) const
{
    return std::min(share, 1 - share) <= drawnShare(tunnel);
}

QList<QLineF> TunnelShapes::visibleLines() const
{
    const QRectF window = m_canvas.rect();
    QList<QLineF> lines;
    const auto add = [&](QPointF from, QPointF to) {
        if (QRectF(from, to).normalized().adjusted(-1, -1, 1, 1).intersects(window))
            lines.emplaceBack(from, to);
    };
    for (const Tunnel& tunnel : m_canvas.placement().tunnels) {
        const QLineF line(m_canvas.screenPlace(tunnel.first), m_canvas.screenPlace(tunnel.second));
        if (const double share = drawnShare(tunnel); share < 0.5) {
            add(line.p1(), line.pointAt(share));
            add(line.p2(), line.pointAt(1 - share));
        } else {
            add(line.p1(), line.p2());
        }
    }
    return lines;
}

double TunnelShapes::drawnShare(const Tunnel& tunnel) const
{
    constexpr double longestWhole = 3;
    constexpr double stub = 0.7;
    const double length = m_thicket ? lengthOf(tunnel) : 0;
    return length > longestWhole ? stub / length : 0.5;
}

double TunnelShapes::lengthOf(const Tunnel& tunnel) const
{
    const QPointF run = *m_canvas.placement().places[tunnel.first] - *m_canvas.placement().places[tunnel.second];
    return std::sqrt(QPointF::dotProduct(run, run));
}

void TunnelLayer::paint(QPainter& painter, const Theme& theme)
{
    painter.setRenderHint(QPainter::Antialiasing);
    // The more there are, the less each one says.
    const Placement& placement = m_canvas.placement();
    const bool many = placement.tunnels.size() > 200 && 2 * placement.tunnels.size() > 3 * placement.caves.size();
    painter.setPen(QPen(translucent(theme.ink, many ? 0.17 : 0.33), 0));
    painter.drawLines(TunnelShapes(m_canvas).visibleLines());

    const Scene& scene = m_canvas.scene();
    const auto aimed = scene.aim();
    painter.setPen(QPen(translucent(theme.ink, 0.75), 0));
    for (const auto& cave : {scene.state().cage(), aimed ? std::optional(aimed->cave) : std::nullopt}) {
        if (!cave || !m_canvas.shows(*cave) || std::ssize(scene.graph()->exits(*cave)) > mostSpokes)
            continue;
        for (const Cave exit : scene.graph()->exits(*cave)) {
            if (m_canvas.shows(exit))
                painter.drawLine(m_canvas.screenPlace(*cave), m_canvas.screenPlace(exit));
        }
    }
    if (aimed && aimed->isBlock() && m_canvas.shows(*aimed))
        painter.drawLine(m_canvas.screenPlace(aimed->cave), m_canvas.screenPlace(aimed->other));
}

} // namespace beetledeck::roundup::ui
