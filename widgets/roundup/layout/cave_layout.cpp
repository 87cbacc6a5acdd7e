#include "widgets/roundup/layout/cave_layout.h"

#include "games/common/random.h"

#include <QTransform>
#include <QtMath>

#include <cmath>
#include <complex>
#include <numeric>
#include <unordered_map>

namespace beetledeck::roundup::ui {
namespace {

/// A larger system that is nearly a tree stays radial, which has no crossings.
constexpr int mostTreeCavesToRelax = 1200;
constexpr double roomForCave = 2.3;
constexpr int spreadingPasses = 150;
constexpr double screenAspect = 1.6;

/// A cave near the middle of the longest path, to serve as the root of a radial tree.
Cave centralCave(const CaveGraph& graph)
{
    const auto wayToFarthest = [&](Cave start) {
        PerCave<Cave> cameFrom(graph.size());
        std::vector<Cave> reached{start};
        cameFrom[start] = start;
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Cave exit : graph.exits(reached[next])) {
                if (cameFrom[exit] == Cave()) {
                    cameFrom[exit] = reached[next];
                    reached.push_back(exit);
                }
            }
        }
        std::vector<Cave> way{reached.back()};
        while (way.back() != start)
            way.push_back(cameFrom[way.back()]);
        return way;
    };
    const std::vector<Cave> longest = wayToFarthest(wayToFarthest(Cave(1)).front());
    return longest[longest.size() / 2];
}

QPolygonF layOutByDistance(const CaveGraph& graph)
{
    const QPolygonF radial = layOutRadially(graph, centralCave(graph));
    const bool isLargeTree = graph.size() > mostTreeCavesToRelax && 2 * std::ssize(graph.tunnels()) <= 3 * graph.size();
    return isLargeTree ? radial : reduceStress(graph, radial);
}

/// Centres the points, turns their longest extent level, and makes them as high as they are wide.
QPolygonF normalised(QPolygonF points)
{
    points.translate(-std::accumulate(points.begin(), points.end(), QPointF()) / static_cast<double>(points.size()));
    std::complex<double> squares;
    for (const QPointF point : points)
        squares += std::pow(std::complex(point.x(), point.y()), 2);
    points = QTransform().rotateRadians(-std::arg(squares) / 2).map(points);
    const QSizeF size = points.boundingRect().size().expandedTo({1e-6, 1e-6});
    return QTransform::fromScale(1 / size.width(), 1 / size.height()).map(points);
}

/// A layout by distance leaves a crowded middle and a few caves far out. This evens the density, and fills out toward
/// the corners.
QPolygonF evenOut(QPolygonF points)
{
    constexpr double evenness = 0.85;
    constexpr double squareness = 0.5;
    const auto count = static_cast<double>(points.size());
    const auto reach = [](QPointF point) { return std::hypot(point.x(), point.y()); };
    std::vector<int> outward(points.size());
    std::iota(outward.begin(), outward.end(), 0);
    std::ranges::stable_sort(outward, {}, [&](int index) { return reach(points[index]); });
    const double farthest = reach(points[outward.back()]);
    for (int rank = 0; rank < points.size(); ++rank) {
        QPointF& point = points[outward[rank]];
        const double length = reach(point);
        if (length < 1e-9)
            continue;
        const double radius = std::lerp(length / farthest, std::sqrt(rank / count), evenness);
        point *= radius / std::lerp(length, std::max(std::abs(point.x()), std::abs(point.y())), squareness);
    }
    return points;
}

void stretchToScreen(QPolygonF& points)
{
    const QRectF bounds = points.boundingRect();
    const double height = std::sqrt(roomForCave * static_cast<double>(points.size()) / screenAspect);
    // A small random offset separates caves that the layout put on the same spot.
    Random random(1);
    for (QPointF& point : points) {
        point -= bounds.topLeft();
        point.setX(point.x() / std::max(bounds.width(), 1e-6) * height * screenAspect + random.real(0, 0.05));
        point.setY(point.y() / std::max(bounds.height(), 1e-6) * height + random.real(0, 0.05));
    }
}

/// One pass that moves apart the caves nearer than a unit.
void pushApart(QPolygonF& points)
{
    constexpr std::size_t mostInSquare = 16;
    std::unordered_map<qint64, std::vector<int>> squares;
    const auto square = [](QPointF point, int right, int down) {
        return (qint64{qFloor(point.x())} + right) * 1'000'003 + qFloor(point.y()) + down;
    };

    for (int index = 0; index < points.size(); ++index) {
        const QPointF start = points[index];
        for (int around = 0; around < 9; ++around) {
            const auto found = squares.find(square(start, around % 3 - 1, around / 3 - 1));
            if (found == squares.end())
                continue;
            for (const int other : found->second) {
                const QPointF gap = points[index] - points[other];
                const double length = std::max(std::hypot(gap.x(), gap.y()), 1e-6);
                if (length >= 0.98)
                    continue;
                points[index] += gap * (1.02 - length) / (2 * length);
                points[other] -= gap * (1.02 - length) / (2 * length);
            }
        }
        if (auto& own = squares[square(points[index], 0, 0)]; own.size() < mostInSquare)
            own.push_back(index);
    }
}

/// `effort` limits the number of passes times the number of caves.
QPolygonF spreadOut(QPolygonF points, int effort)
{
    stretchToScreen(points);
    const QRectF frame = points.boundingRect();
    for (int pass = 0; pass < std::min<qsizetype>(spreadingPasses, effort / points.size()); ++pass) {
        pushApart(points);
        for (QPointF& point : points)
            point = {std::clamp(point.x(), frame.left(), frame.right()),
                     std::clamp(point.y(), frame.top(), frame.bottom())};
    }
    return points;
}

/// Empty unless the caves form a hub with dead ends or a hub with long arms.
QPolygonF layOutStar(const CaveGraph& graph)
{
    const QPolygonF points = layOutAroundHub(graph, screenAspect);
    return points.isEmpty() ? layOutArms(graph, screenAspect) : points;
}

Placement placeAll(const CaveGraph& graph, const QPolygonF& points)
{
    Placement placement{graph.caves(), graph.tunnels(), PerCave<std::optional<QPointF>>(graph.size())};
    for (const Cave cave : graph.caves())
        placement.places[cave] = points[cave.value - 1];
    return placement;
}

} // namespace

Placement sketchCaves(const CaveGraph& graph)
{
    const QPolygonF star = layOutStar(graph);
    return placeAll(graph, star.isEmpty() ? spreadOut(layOutRadially(graph, centralCave(graph)), 100'000) : star);
}

Placement layOutCaves(const CaveGraph& graph)
{
    const QPolygonF star = layOutStar(graph);
    return placeAll(graph, star.isEmpty() ? spreadOut(evenOut(normalised(layOutByDistance(graph))), 2'000'000) : star);
}

QString fingerprint(const CaveGraph& graph)
{
    std::uint64_t hash = graph.size();
    for (const Tunnel& tunnel : graph.tunnels())
        hash = Random::keyed(hash + tunnel.first.value, tunnel.second.value).next();
    return QString::number(hash, 16);
}

} // namespace beetledeck::roundup::ui
