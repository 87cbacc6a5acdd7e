#include "widgets/roundup/interactive_map.h"

#include "widgets/roundup/layers/background_layer.h"
#include "widgets/roundup/layers/callout_layer.h"
#include "widgets/roundup/layers/cave_layer.h"
#include "widgets/roundup/layers/flow_layer.h"
#include "widgets/roundup/layers/motion_layer.h"
#include "widgets/roundup/layers/number_layer.h"
#include "widgets/roundup/layers/order_layer.h"
#include "widgets/roundup/layers/ring_layer.h"
#include "widgets/roundup/layers/rival_layer.h"
#include "widgets/roundup/layers/truth_layer.h"
#include "widgets/roundup/tools/focus_tool.h"
#include "widgets/roundup/tools/order_tool.h"

namespace beetledeck::roundup::ui {

InteractiveMap::InteractiveMap(Scene& scene, double largestScale, double numberedFromScale)
    : CaveCanvas(scene, largestScale)
{
    addLayer<BackgroundLayer>(*this);
    addLayer<RingLayer>(*this);
    addLayer<FlowLayer>(*this);
    addLayer<MotionLayer>(*this);
    addLayer<CaveLayer>(*this);
    addLayer<NumberLayer>(*this, numberedFromScale);
    addLayer<RivalLayer>(*this);
    addLayer<TruthLayer>(*this);
    addLayer<OrderLayer>(*this);
    addLayer<CalloutLayer>(*this);
    addTool<OrderTool>(*this);
    addTool<FocusTool>(*this);
}

} // namespace beetledeck::roundup::ui
