#pragma once

#include "widgets/common/canvas_parts.h"

namespace beetledeck::roundup::ui {

class CaveCanvas;

/// Rivals' cages, and while the tool is a cage, the risk of finding one in each tempting cave.
class RivalLayer : public MapLayer {
public:
    explicit RivalLayer(const CaveCanvas& canvas) : m_canvas(canvas) {}

    void paint(QPainter& painter, const Theme& theme) override;

private:
    const CaveCanvas& m_canvas;
};

} // namespace beetledeck::roundup::ui
