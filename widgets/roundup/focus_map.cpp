#include "widgets/roundup/focus_map.h"

#include "widgets/roundup/layout/cave_layout.h"

namespace beetledeck::roundup::ui {
namespace {

constexpr double largestFocusScale = 110;

} // namespace

FocusMap::FocusMap(Scene& scene) : InteractiveMap(scene, largestFocusScale)
{
    connect(&scene, &Scene::cavesChanged, this, [this] { setPlacement({}); });
    connect(&scene, &Scene::changed, this, &FocusMap::follow);
}

void FocusMap::showEvent(QShowEvent* /*event*/)
{
    follow();
}

void FocusMap::leaveEvent(QEvent* event)
{
    InteractiveMap::leaveEvent(event);
    follow();
}

void FocusMap::follow()
{
    const CaveGraph* graph = scene().graph();
    const std::optional<Cave> centre = placement().centre;
    // The pilot may move the cage in every turn, so the map does not follow the cage while the pointer is over it.
    if (!graph || !isVisible() || (centre && !scene().chosen() && underMouse()))
        return;
    const State& state = scene().state();
    std::optional<Cave> wanted = scene().chosen() ? scene().chosen() : state.funnel() ? state.funnel() : state.cage();
    if (scene().shownPlan() && !underMouse())
        wanted = caveOf(*scene().shownPlan());
    if (!wanted)
        wanted = centre ? centre : graph->hub();
    if (centre == wanted)
        return;

    Placement rings = layOutRings(*graph, *wanted);
    double reach = 1;
    for (const Cave cave : rings.caves)
        reach = std::max(reach, QLineF({}, *rings.places[cave]).length() + 0.7);
    setPlacement(std::move(rings));
    // The zoom changes only if the rings do not fit or would be lost in it, since the centre may move in every turn.
    if (reach > m_reach || reach < m_reach / 2)
        m_reach = reach;
    const QRectF bounds(-m_reach, -m_reach, 2 * m_reach, 2 * m_reach);
    setWorld(QString::number(wanted->value), bounds, bounds);
}

} // namespace beetledeck::roundup::ui
