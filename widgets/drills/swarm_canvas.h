#pragma once

#include "games/drills/robots.h"
#include "widgets/common/canvas.h"

namespace beetledeck::drills::ui {

/// The robots at one second, with the quadrants and their counts.
class SwarmCanvas : public Canvas {
    Q_OBJECT

public:
    SwarmCanvas();
    void present(QSize field, std::vector<QPoint> places);

signals:
    /// Emitted for the left and right arrow keys.
    void stepped(int seconds);

protected:
    void paintWorld(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;
    void clicked(const QMouseEvent& /*event*/) override {}
    void moveCursor(QPoint direction, bool shifted) override { emit stepped(direction.x() * (shifted ? 10 : 1)); }
    void activateCursor() override {}

private:
    QSize m_field;
    std::vector<QPoint> m_places;
};

} // namespace beetledeck::drills::ui
