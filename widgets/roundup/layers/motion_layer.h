#pragma once

#include "widgets/common/canvas_parts.h"

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// As a turn begins, the coors run along the tunnels that they likely took. Those that we caught are blue.
class MotionLayer : public MapLayer {
public:
    explicit MotionLayer(const CaveCanvas& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const CaveCanvas& m_canvas;
};

} // namespace beetledeck::roundup::ui
