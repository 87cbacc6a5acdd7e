#include "widgets/roundup/canvas/tunnel_shapes.h"

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

TunnelShapes::TunnelShapes(const CaveCanvas& canvas) : m_canvas(canvas)
{
    constexpr double mostLengthForCave = 12;
    constexpr std::size_t leastCavesInCrowd = 120;
    const Placement& placement = canvas.placement();
    if (placement.caves.size() < leastCavesInCrowd)
        return;
    double length = 0;
    for (const Tunnel& tunnel : placement.tunnels)
        length += lengthOf(tunnel);
    const CaveGraph& graph = *canvas.scene().graph();
    m_crowded = length > mostLengthForCave * static_cast<double>(placement.caves.size()) ||
                (std::ssize(graph.exits(graph.hub())) > mostDrawnExits && canvas.shows(graph.hub()));
}

bool TunnelShapes::isDrawnAt(const Tunnel& tunnel, double share) const
{
    return std::min(share, 1 - share) <= drawnShare(tunnel);
}

QList<QLineF> TunnelShapes::lines() const
{
    QList<QLineF> shapes;
    for (const Tunnel& tunnel : m_canvas.placement().tunnels) {
        const QLineF line(m_canvas.screenPlace(tunnel.first), m_canvas.screenPlace(tunnel.second));
        if (const double share = drawnShare(tunnel); share < 0.5) {
            shapes.emplaceBack(line.p1(), line.pointAt(share));
            shapes.emplaceBack(line.p2(), line.pointAt(1 - share));
        } else {
            shapes << line;
        }
    }
    return shapes;
}

double TunnelShapes::drawnShare(const Tunnel& tunnel) const
{
    constexpr double longestWhole = 3;
    constexpr double stub = 0.7;
    const double length = m_crowded ? lengthOf(tunnel) : 0;
    return length > longestWhole ? stub / length : 0.5;
}

double TunnelShapes::lengthOf(const Tunnel& tunnel) const
{
    const QPointF run = *m_canvas.placement().places[tunnel.first] - *m_canvas.placement().places[tunnel.second];
    return std::sqrt(QPointF::dotProduct(run, run));
}

} // namespace beetledeck::roundup::ui
