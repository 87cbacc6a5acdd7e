#pragma once

#include "widgets/common/canvas_parts.h"

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// The few words on the map, the most pressing first, since a label that finds no room is dropped.
class CalloutLayer : public MapLayer {
public:
    explicit CalloutLayer(const CaveCanvas& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const CaveCanvas& m_canvas;
};

} // namespace beetledeck::roundup::ui
