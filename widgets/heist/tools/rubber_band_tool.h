#pragma once

#include "widgets/heist/map/city_map.h"

namespace beetledeck::heist::ui {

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

} // namespace beetledeck::heist::ui
