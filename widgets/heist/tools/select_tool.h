#pragma once

#include "widgets/heist/map/city_map.h"

namespace beetledeck::heist::ui {

/// A click selects a team, or a bank while no team is selected. Ctrl adds to the selection, or takes from it.
class SelectTool : public MouseTool {
public:
    explicit SelectTool(CityMap& map) : m_map(map) {}

    bool click(const QMouseEvent& event) override;

private:
    CityMap& m_map;
};

} // namespace beetledeck::heist::ui
