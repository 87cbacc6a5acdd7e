#pragma once

#include "games/heist/model/geometry.h"
#include "widgets/common/canvas_parts.h"

namespace beetledeck::heist::ui {

class CityMap;

/// Marks a rectangle: with Shift of teams, with Ctrl of banks, and once it is armed of ground to explore.
class BandTool : public MouseTool {
public:
    explicit BandTool(CityMap& map) : m_map(map) {}

    /// The next drag, or two corners, mark an area to explore.
    void arm(bool armed);
    bool armed() const { return m_armed; }
    void markCorner(Cell corner);

    bool click(const QMouseEvent& event) override;
    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    void finish(Cell end);

    CityMap& m_map;
    std::optional<Cell> m_start;
    bool m_armed = false;
    bool m_wantsBanks = false;
};

} // namespace beetledeck::heist::ui
