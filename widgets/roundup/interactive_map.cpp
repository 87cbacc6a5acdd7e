#include "widgets/roundup/interactive_map.h"

#include "widgets/roundup/layers/layers.h"
#include "widgets/roundup/tools/tools.h"

namespace beetledeck::roundup::ui {

InteractiveMap::InteractiveMap(Scene& scene, double largestScale) : CaveCanvas(scene, largestScale)
{
    addLayer<TunnelLayer>(*this);
    addLayer<FlowLayer>(*this);
    addLayer<MotionLayer>(*this);
    addLayer<CaveLayer>(*this);
    addLayer<TruthLayer>(*this);
    addLayer<OrderLayer>(*this);
    addLayer<CalloutLayer>(*this);
    addTool<OrderTool>(*this);
    addTool<FocusTool>(*this);
}

} // namespace beetledeck::roundup::ui
