#pragma once

#include "widgets/heist/map/city_map.h"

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

} // namespace beetledeck::heist::ui
