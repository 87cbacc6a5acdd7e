#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// A right click on a cave centres the focus map on it. A right click elsewhere makes that map follow the cage again.
class FocusTool : public CaveCanvasPart<MouseTool> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    bool click(const QMouseEvent& event) override;
    void paint(QPainter& painter, const Theme& theme) override;
};

} // namespace beetledeck::roundup::ui
