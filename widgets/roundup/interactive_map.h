#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// A CaveCanvas with the layers and mouse tools that CaveMap and FocusMap have in common.
class InteractiveMap : public CaveCanvas {
protected:
    /// Every cave's number is shown once the zoom reaches `numberedFromScale`.
    InteractiveMap(Scene& scene, double largestScale, double numberedFromScale);
};

} // namespace beetledeck::roundup::ui
