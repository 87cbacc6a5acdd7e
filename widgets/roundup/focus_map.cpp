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
    // A cave must not move away just before it is clicked.
    if (!graph || !isVisible() || (centre && !scene().chosen() && underMouse() && scene().spot() != Scene::Spot()))
        return;
    const State& state = scene().state();
    std::optional<Cave> wanted = scene().chosen() ? scene().chosen() : state.funnel() ? state.funnel() : state.cage();
    if (scene().shownPlan() && !underMouse())
        wanted = caveOf(*scene().shownPlan());
    // The pilot may move the cage in every turn, so the rings do not follow the cage while the pointer is over them.
    if (!wanted || (centre && !scene().chosen() && underMouse()))
        wanted = centre ? centre : graph->hub();
    std::vector<Cave> marked = {state.cage().value_or(Cave())};
    for (const Plan& plan : state.plans().in(Plan::Stage::Offered))
        marked.push_back(caveOf(plan));
    if (std::exchange(m_marked, marked) == marked && centre == wanted)
        return;

    Placement rings = layOutRings(*graph, *wanted);
    double reach = 1;
    for (const Cave cave : rings.caves)
        reach = std::max(reach, QLineF({}, *rings.places[cave]).length() + 0.7);
    // The zoom changes only if the rings do not fit or would be lost in it, since the centre may move in every turn.
    if (reach > m_reach || reach < 0.7 * m_reach)
        m_reach = reach;
    for (const Cave cave : marked) {
        if (!graph->contains(cave) || rings.places[cave])
            continue;
        rings.places[cave] = m_reach * QPointF(1.2, 0.25 * static_cast<double>(rings.elsewhere.size()) - 0.7);
        rings.elsewhere.push_back(cave);
        rings.caves.push_back(cave);
    }
    setPlacement(std::move(rings));
    const QRectF bounds(-m_reach, -1.06 * m_reach, 2.4 * m_reach, 2.06 * m_reach);
    setWorld(QString::number(wanted->value), bounds, bounds);
}

} // namespace beetledeck::roundup::ui
