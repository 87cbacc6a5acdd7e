#pragma once

#include "widgets/jigsaw/drawing/board_viewport.h"

// The map's mouse tools. Each has a source file of its own.
namespace beetledeck::jigsaw::ui {

/// Shift+drag selects the tiles in a rectangle.
class RubberBandTool : public MouseTool {
public:
    RubberBandTool(const BoardViewport& canvas, BoardEditModel& editModel) : m_canvas(canvas), m_editModel(editModel) {}

    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    const BoardViewport& m_canvas;
    BoardEditModel& m_editModel;
    std::optional<QLineF> m_band;
};

/// Lifts tiles, carries them with their seams showing, turns them and puts them down.
class MoveTool : public MouseTool {
public:
    MoveTool(BoardViewport& canvas, BoardEditModel& editModel) : m_canvas(canvas), m_editModel(editModel) {}

    bool click(const QMouseEvent& event) override;
    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;
    void hover(std::optional<QPointF> screen) override;
    void paint(QPainter& painter, const Theme& theme) override;
    /// Turns the held tiles. Returns false if the wheel should zoom instead.
    bool wheel(const QWheelEvent& event);

private:
    /// Lifts the selection if the spot is in it, and otherwise what lies there.
    bool liftAt(Spot spot);
    bool canDragFrom(Spot spot) const;

    BoardViewport& m_canvas;
    BoardEditModel& m_editModel;
    int m_wheelAngle = 0;
    std::pair<qint64, TableFragment> m_pictured; ///< the puzzle's image and the tiles in m_picture
    QImage m_picture;
};

/// While a plan is chosen, a click adds a free cell to it or takes one out.
class DraftTool : public MouseTool {
public:
    DraftTool(const BoardViewport& canvas, BoardEditModel& editModel) : m_canvas(canvas), m_editModel(editModel) {}

    void choose(const Plan* plan);
    bool hasPlan() const { return m_spots.has_value(); }
    bool click(const QMouseEvent& event) override;

private:
    const BoardViewport& m_canvas;
    BoardEditModel& m_editModel;
    std::optional<std::set<Spot>> m_spots; ///< of the chosen plan
};

/// Adds a wheel event to `angle`, and returns the whole notches in it as clockwise quarter turns.
int quarterTurnsOf(const QWheelEvent& event, int& angle);

/// A click selects a cell or a fragment, Ctrl+click adds or removes one tile, and a double click selects a group.
class SelectTool : public MouseTool {
public:
    SelectTool(const BoardViewport& canvas, BoardEditModel& editModel) : m_canvas(canvas), m_editModel(editModel) {}

    bool click(const QMouseEvent& event) override;
    bool doubleClick(const QMouseEvent& event) override;

private:
    const BoardViewport& m_canvas;
    BoardEditModel& m_editModel;
};

} // namespace beetledeck::jigsaw::ui
