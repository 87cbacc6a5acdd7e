#pragma once

#include "widgets/roundup/canvas/cave_canvas.h"

// The map's mouse tools. Each has a source file of its own.
namespace beetledeck::roundup::ui {

/// Aims the scene's tool at what is under the pointer, and uses it on a left click.
class OrderTool : public CaveCanvasPart<MouseTool> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    bool click(const QMouseEvent& event) override;
    void hover(std::optional<QPointF> screen) override;
    void paint(QPainter& painter, const Theme& theme) override;
};

/// A right click on a cave centres the focus map on it. A right click elsewhere makes that map follow the cage again.
class FocusTool : public CaveCanvasPart<MouseTool> {
public:
    using CaveCanvasPart::CaveCanvasPart;

    bool click(const QMouseEvent& event) override;
    void paint(QPainter& painter, const Theme& theme) override;
};

/// Drags a cave to another place on the map.
class MoveTool : public CaveCanvasPart<MouseTool> {
public:
    using MoveCave = std::function<void(Cave cave, QPointF world)>;

    MoveTool(const CaveCanvas& canvas, MoveCave move) : CaveCanvasPart(canvas), m_move(std::move(move)) {}

    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;

private:
    MoveCave m_move;
    Cave m_dragged;
};

} // namespace beetledeck::roundup::ui
