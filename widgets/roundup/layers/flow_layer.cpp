#include "widgets/roundup/canvas/operation_marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void FlowLayer::paint(QPainter& painter, const Theme& theme)
{
    if (!m_canvas.scene().showsFlow())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, towardCage(m_canvas.scene()), Cave(), theme.faint);
    if (const auto aimed = m_canvas.scene().aim())
        draw(painter, aroundAim(m_canvas.scene()), aimed->cave, theme.ink);
}

std::vector<TunnelFlow> FlowLayer::towardCage(const Scene& scene)
{
    const auto cage = scene.state().cage();
    if (!cage)
        return {};
    const CaveGraph& graph = *scene.graph();
    const Closures closures(graph, scene.state().operations());
    std::vector<TunnelFlow> flows;
    const auto addInflow = [&](Cave cave) {
        for (const TunnelFlow& flow : expectedFlows(cave, graph, scene.state().coors(), closures)) {
            if (flow.to == cave && flow.from != cage)
                flows.push_back(flow);
        }
    };
    addInflow(*cage);
    if (std::ssize(graph.exits(*cage)) <= mostDrawnExits)
        std::ranges::for_each(graph.exits(*cage), addInflow);
    return flows;
}

std::vector<TunnelFlow> FlowLayer::aroundAim(const Scene& scene)
{
    const auto aimed = scene.aim();
    if (!aimed || (aimed->kind == Operation::Kind::Cage && aimed->cave == scene.state().cage()))
        return {};
    Closures closures(*scene.graph(), scene.state().operations());
    closures.add(*scene.graph(), *aimed);
    return expectedFlows(aimed->cave, *scene.graph(), scene.state().coors(), closures);
}

void FlowLayer::draw(QPainter& painter, std::vector<TunnelFlow> flows, Cave source, const QColor& colour) const
{
    constexpr double longestArrow = 56;
    constexpr std::size_t mostArrows = 14;
    std::erase_if(flows,
                  [&](const TunnelFlow& flow) { return !m_canvas.shows(flow.from) || !m_canvas.shows(flow.to); });
    std::ranges::stable_sort(flows, std::greater(), &TunnelFlow::coors);
    flows.resize(std::min(flows.size(), mostArrows));
    const HeatModel& heat = m_canvas.scene().heat();
    for (const auto& [from, to, coors] : flows) {
        const QLineF line(m_canvas.screenPlace(from), m_canvas.screenPlace(to));
        const double start = m_canvas.caveRadius(from);
        const double end =
            to == m_canvas.scene().state().cage() ? m_canvas.markRadius() + 7 : m_canvas.caveRadius(to) + 1;
        if (line.length() <= start + end + 3)
            continue;
        const double width = std::max(0.6 * m_canvas.caveRadius() * std::sqrt(std::min(coors / heat.top(), 1.0)), 1.2);
        const double length = std::min(line.length() - start - end, longestArrow);
        const double tail = from == source ? start : line.length() - end - length;
        const QLineF arrow(line.pointAt(tail / line.length()), line.pointAt((tail + length) / line.length()));
        if (m_canvas.rect().contains(arrow.p1().toPoint()) || m_canvas.rect().contains(arrow.p2().toPoint()))
            drawFlowArrow(painter, arrow, width, colour);
    }
}

} // namespace beetledeck::roundup::ui
