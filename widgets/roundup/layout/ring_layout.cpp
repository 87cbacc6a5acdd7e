#include "widgets/roundup/layout/cave_layout.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace beetledeck::roundup::ui {
namespace {

/// The shortest paths from one cave, as a tree.
struct BreadthFirstTree {
    BreadthFirstTree(const CaveGraph& graph, Cave root, int steps)
        : order{root}, parent(graph.size()), depth(graph.size(), -1)
    {
        depth[root] = 0;
        for (std::size_t next = 0; next < order.size() && depth[order[next]] < steps; ++next) {
            const Cave cave = order[next];
            for (const Cave exit : graph.exits(cave)) {
                if (depth[exit] < 0)
                    attach(exit, cave);
            }
        }
    }

    void attach(Cave cave, Cave under)
    {
        parent[cave] = under;
        depth[cave] = depth[under] + 1;
        order.push_back(cave);
    }

    void adoptUnreached(const CaveGraph& graph)
    {
        for (const Cave cave : graph.caves()) {
            if (depth[cave] < 0)
                attach(cave, order.front());
        }
    }

    std::vector<Cave> order; ///< nearest first
    PerCave<Cave> parent;
    PerCave<int> depth;
};

/// Gives each cave a sector that holds all its descendants. The unit of width is one cave on the outermost ring.
struct Sectors {
    /// With `rings`, a cave on an inner ring gets the wider angle that it needs there.
    Sectors(const BreadthFirstTree& tree, int rings)
        : width(static_cast<int>(tree.depth.values().size())), middle(width)
    {
        PerCave<double> branches = width;
        for (auto cave = tree.order.rbegin(); cave != tree.order.rend(); ++cave) {
            const int depth = tree.depth[*cave];
            width[*cave] = std::max({branches[*cave], 1.0, depth > 0 ? static_cast<double>(rings) / depth : 0});
            if (depth > 0)
                branches[tree.parent[*cave]] += width[*cave];
        }
        whole = width[tree.order.front()];
        PerCave<double> taken(static_cast<int>(width.values().size()));
        for (const Cave cave : std::span(tree.order).subspan(1)) {
            const Cave parent = tree.parent[cave];
            middle[cave] = middle[parent] - branches[parent] / 2 + taken[parent] + width[cave] / 2;
            taken[parent] += width[cave];
        }
    }

    QPointF direction(Cave cave) const { return QLineF::fromPolar(1, 360 * middle[cave] / whole).p2(); }

    PerCave<double> width;
    PerCave<double> middle;
    double whole = 1;
};

/// Places points on a sunflower spiral, with a gap around the first one.
QPointF placeInDisc(int index)
{
    constexpr double goldenAngle = 137.50776;
    constexpr double spacing = 0.66;
    constexpr int clearing = 12;
    return index == 0 ? QPointF() : QLineF::fromPolar(spacing * std::sqrt(index + clearing), goldenAngle * index).p2();
}

} // namespace

Placement layOutRings(const CaveGraph& graph, Cave centre)
{
    constexpr int mostInThreeRings = 56;
    constexpr int mostInTwoRings = 110;
    constexpr int mostInDisc = 600;
    constexpr double ringGap = 1.9;
    constexpr double roomOnRing = 1.15;
    BreadthFirstTree tree(graph, centre, 3);
    if (std::ssize(tree.order) > mostInThreeRings)
        tree = BreadthFirstTree(graph, centre, 2);
    const bool packed = std::ssize(tree.order) > mostInTwoRings;
    tree.order.resize(std::min<std::size_t>(tree.order.size(), mostInDisc));

    Placement placement{tree.order, {}, PerCave<std::optional<QPointF>>(graph.size()), centre};
    if (packed) {
        for (int index = 0; index < std::ssize(tree.order); ++index)
            placement.places[tree.order[index]] = placeInDisc(index);
    } else {
        const int steps = tree.depth[tree.order.back()];
        const Sectors sectors(tree, steps);
        const double outer = std::max(ringGap * steps, roomOnRing * sectors.width[centre] / (2 * std::numbers::pi));
        for (int step = 1; step <= steps; ++step)
            placement.ringRadii.push_back(outer * step / steps);
        for (const Cave cave : tree.order)
            placement.places[cave] = sectors.direction(cave) * outer * tree.depth[cave] / std::max(steps, 1);
    }
    // Tunnels within the outermost ring would cross the whole picture, and bring no coor nearer to the centre.
    const int rim = std::max(tree.depth[tree.order.back()], 2);
    std::ranges::copy_if(graph.tunnels(), std::back_inserter(placement.tunnels), [&](const Tunnel& tunnel) {
        return placement.places[tunnel.first] && placement.places[tunnel.second] &&
               std::min(tree.depth[tunnel.first], tree.depth[tunnel.second]) < rim;
    });
    return placement;
}

QPolygonF layOutRadially(const CaveGraph& graph, Cave centre)
{
    BreadthFirstTree tree(graph, centre, graph.size());
    tree.adoptUnreached(graph);
    const Sectors sectors(tree, 0);
    // The radius is the square root of the number of caves further in, so that the disc is filled evenly.
    QPolygonF points(graph.size());
    for (int index = 0; index < graph.size(); ++index)
        points[tree.order[index].value - 1] = sectors.direction(tree.order[index]) * std::sqrt(index);
    return points;
}

QPolygonF layOutAroundHub(const CaveGraph& graph, double aspect)
{
    const Cave hub = graph.hub();
    if (const auto spokes = std::ssize(graph.exits(hub)); spokes <= mostDrawnExits || 2 * spokes < graph.size())
        return {};
    BreadthFirstTree tree(graph, hub, graph.size());
    tree.adoptUnreached(graph);
    QPolygonF points(graph.size());
    for (int index = 0; index < graph.size(); ++index) {
        const QPointF place = placeInDisc(index);
        points[tree.order[index].value - 1] = {place.x() * aspect, place.y()};
    }
    return points;
}

} // namespace beetledeck::roundup::ui
