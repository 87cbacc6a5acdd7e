#pragma once

#include "widgets/heist/map/city_map.h"

// The map's mouse tools. Each has a source file of its own.
namespace beetledeck::heist::ui {

/// A click or a drag in the minimap moves the view.
class MinimapTool : public MouseTool {
public:
    explicit MinimapTool(CityMap& map) : m_map(map) {}

    bool click(const QMouseEvent& event) override;
    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;

private:
    CityMap& m_map;
};

/// Drags a rectangle that selects teams (with Shift) or banks (with Ctrl), or that marks an area to explore.
class RubberBandTool : public MouseTool {
public:
    explicit RubberBandTool(CityMap& map) : m_map(map) {}

    bool click(const QMouseEvent& event) override;
    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    void selectIn(Area area);

    CityMap& m_map;
    bool m_wantsBanks = false;
};

/// A click selects a team, and Ctrl adds it. With Ctrl or no team, a click puts a bank into the tour or takes it out.
class SelectTool : public MouseTool {
public:
    explicit SelectTool(CityMap& map) : m_map(map) {}

    bool click(const QMouseEvent& event) override;

private:
    CityMap& m_map;
};

/// A click sends the selected teams to a cell; with Shift, after their other stops.
class SendTool : public MouseTool {
public:
    explicit SendTool(CityMap& map) : m_map(map) {}

    bool click(const QMouseEvent& event) override;
    void hover(std::optional<QPointF> screen) override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    CityMap& m_map;
};

} // namespace beetledeck::heist::ui
