#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// A CaveCanvas with the layers and mouse tools that CaveMap and FocusMap have in common.
class InteractiveMap : public CaveCanvas {
protected:
    InteractiveMap(Scene& scene, double largestScale);
};

} // namespace beetledeck::roundup::ui
