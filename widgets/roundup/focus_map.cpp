#include "widgets/roundup/focus_map.h"

#include "widgets/roundup/layers/ground_layer.h"
#include "widgets/roundup/layers/ring_layer.h"
#include "widgets/roundup/layout/ring_layout.h"

namespace beetledeck::roundup::ui {
namespace {

constexpr double largestFocusScale = 110;
constexpr double numberedFocusScale = 22;

} // namespace

FocusMap::FocusMap(Scene& scene) : CaveCanvas(scene, largestFocusScale)
{
    addLayer<GroundLayer>(*this);
    addLayer<RingLayer>(*this);
    addCaveLayers(numberedFocusScale);
    connect(&scene, &Scene::cavesChanged, this, [this] {
        m_centre.reset();
        setPlacement({});
    });
    connect(&scene, &Scene::changed, this, &FocusMap::follow);
}

void FocusMap::showEvent(QShowEvent* /*event*/)
{
    follow();
}

void FocusMap::leaveEvent(QEvent* event)
{
    CaveCanvas::leaveEvent(event);
    follow();
}

void FocusMap::follow()
{
    const CaveGraph* graph = scene().graph();
    // The pilot may move the cage in every turn, but the caves must not run from the pointer.
    if (!graph || !isVisible() || (m_centre && !scene().chosen() && underMouse()))
        return;
    const State& state = scene().state();
    std::optional<Cave> wanted = scene().chosen() ? scene().chosen() : state.funnel() ? state.funnel() : state.cage();
    if (!wanted)
        wanted = m_centre ? m_centre : graph->hub();
    if (std::exchange(m_centre, wanted) == wanted)
        return;

    Rings rings = layOutRings(*graph, *wanted);
    double reach = 1;
    for (const Cave cave : rings.placement.caves)
        reach = std::max(reach, QLineF({}, *rings.placement.places[cave]).length() + 0.7);
    m_radii = std::move(rings.radii);
    setPlacement(std::move(rings.placement));
    const QRectF bounds(-reach, -reach, 2 * reach, 2 * reach);
    setWorld(QString::number(wanted->value), bounds, bounds);
}

} // namespace beetledeck::roundup::ui
