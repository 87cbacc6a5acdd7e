#pragma once

#include "widgets/common/theme.h"

#include <QPointF>

#include <optional>

class QMouseEvent;
class QPainter;

namespace beetledeck {

/// Paints one kind of thing on a canvas. All points are in screen coordinates.
class MapLayer {
public:
    virtual ~MapLayer() = default;

    virtual void paint(QPainter& painter, const Theme& theme) = 0;
    /// If this returns an empty string, the layers below are asked for a tooltip.
    virtual QString tipAt(QPointF /*screen*/) const { return {}; }
};

/// One thing that the mouse does on a canvas. A gesture goes to the first tool that takes it, by returning true.
class MouseTool {
public:
    virtual ~MouseTool() = default;

    virtual bool click(const QMouseEvent& /*event*/) { return false; }
    virtual bool doubleClick(const QMouseEvent& /*event*/) { return false; }
    virtual bool beginDrag(QPointF /*start*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }
    virtual void dragTo(QPointF /*screen*/, bool /*released*/) {}
    /// Unlike a gesture, this goes to every tool. `screen` is empty once the pointer has left the canvas.
    virtual void hover(std::optional<QPointF> /*screen*/) {}
    /// Paints a preview of what the tool would do, over all the layers.
    virtual void paint(QPainter& /*painter*/, const Theme& /*theme*/) {}
};

} // namespace beetledeck
