#pragma once

#include "widgets/common/canvas_parts.h"

namespace beetledeck::roundup::ui {

class FocusMap;

/// The focus's rings and its heading.
class RingLayer : public MapLayer {
public:
    explicit RingLayer(const FocusMap& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const FocusMap& m_canvas;
};

} // namespace beetledeck::roundup::ui
