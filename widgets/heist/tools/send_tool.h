#pragma once

#include "widgets/heist/map/city_map.h"

namespace beetledeck::heist::ui {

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
