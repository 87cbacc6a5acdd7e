#include "widgets/roundup/canvas/cave_canvas.h"

#include "widgets/roundup/canvas/tunnel_shapes.h"

#include <limits>

namespace beetledeck::roundup::ui {
namespace {

/// Where the point of the line that is nearest to `point` lies, from 0 at its start to 1 at its end.
double shareAlong(const QLineF& line, QPointF point)
{
    const QPointF run = line.p2() - line.p1();
    return std::clamp(QPointF::dotProduct(point - line.p1(), run) / std::max(QPointF::dotProduct(run, run), 1e-9), 0.0,
                      1.0);
}

} // namespace

CaveCanvas::CaveCanvas(Scene& scene, double largestScale) : Canvas(largestScale), m_scene(scene)
{
    connect(&scene, &Scene::changed, this, qOverload<>(&QWidget::update));
}

bool CaveCanvas::shows(const Operation& operation) const
{
    return shows(operation.cave) && (!operation.isBlock() || shows(operation.other));
}

double CaveCanvas::caveRadius() const
{
    // Rounded to half pixels, so that the cached sprites can be reused while zooming.
    return std::round(2 * std::clamp(0.42 * scale(), 2.5, 22.0)) / 2;
}

double CaveCanvas::caveRadius(Cave cave) const
{
    // The area is nearly proportional to the heat, but an empty cave stays visible.
    const double radius = caveRadius() * std::sqrt(std::lerp(0.09, 1.0, m_scene.heat().level(cave)));
    const bool matters = m_scene.heat().isRich(cave) || (m_scene.offers().contains(cave) && !isMiniature());
    return isZoomedIn() || matters ? radius : std::max(0.4 * radius, 1.0);
}

std::optional<Cave> CaveCanvas::caveAt(QPointF screen, double slack) const
{
    if (!laidOut())
        return std::nullopt;
    const auto gap = [&](Cave cave) { return QLineF(screenPlace(cave), screen).length(); };
    const Cave nearest = std::ranges::min(m_placement.caves, {}, gap);
    return gap(nearest) - caveRadius() <= slack ? std::optional(nearest) : std::nullopt;
}

Scene::Spot CaveCanvas::spotAt(QPointF screen) const
{
    constexpr double caveSlack = 5;
    constexpr double tunnelSlack = 14;
    Scene::Spot spot{caveAt(screen, caveSlack)};
    if (!Operation{m_scene.tool().kind}.isBlock())
        return spot;
    const TunnelShapes shapes(*this);
    double bestGap = tunnelSlack;
    for (const Tunnel& tunnel : m_placement.tunnels) {
        const QLineF line(screenPlace(tunnel.first), screenPlace(tunnel.second));
        const double share = shareAlong(line, screen);
        const double gap = QLineF(line.pointAt(share), screen).length();
        if (gap < bestGap && shapes.isDrawnAt(tunnel, share)) {
            bestGap = gap;
            spot.tunnel = share < 0.5 ? tunnel : Tunnel{tunnel.second, tunnel.first};
        }
    }
    return spot;
}

void CaveCanvas::setPlacement(Placement placement)
{
    m_placement = std::move(placement);
    update();
}

void CaveCanvas::place(Cave cave, QPointF world)
{
    m_placement.places[cave] = world;
    update();
}

void CaveCanvas::paintWorld(QPainter& painter, const Theme& theme)
{
    if (laidOut())
        Canvas::paintWorld(painter, theme);
}

void CaveCanvas::moveCursor(QPoint direction, bool /*shifted*/)
{
    if (!laidOut())
        return;
    const auto cursor = m_scene.cursor();
    if (!cursor || !shows(*cursor)) {
        const auto cage = m_scene.state().cage();
        m_scene.setCursor(cage && shows(*cage) ? cage : caveAt(rect().center(), std::numeric_limits<double>::max()));
        return;
    }
    // The nearest cave ahead, with a sideways step counted double.
    Cave best = *cursor;
    double bestCost = std::numeric_limits<double>::max();
    for (const Cave cave : m_placement.caves) {
        const QPointF offset = *m_placement.places[cave] - *m_placement.places[*cursor];
        const double ahead = QPointF::dotProduct(offset, direction);
        const double cost = ahead + 2 * (offset.manhattanLength() - ahead);
        if (ahead > 0.1 && cost < bestCost)
            std::tie(best, bestCost) = std::pair(cave, cost);
    }
    m_scene.setCursor(best);
}

void CaveCanvas::activateCursor()
{
    if (const auto operation = m_scene.aim())
        m_scene.useTool(*operation);
}

} // namespace beetledeck::roundup::ui
