#include "widgets/jigsaw/drawing/board_viewport.h"

#include <QPainter>
#include <QtMath>

namespace beetledeck::jigsaw::ui {
namespace {

constexpr double largestCellPixels = 400;
constexpr int millisecondsToRest = 120;

} // namespace

BoardViewport::BoardViewport(BoardEditModel& editModel) : Canvas(largestCellPixels), m_editModel(editModel)
{
    m_restTimer.setSingleShot(true);
    m_restTimer.callOnTimeout(this, [this] {
        if (m_isMoving)
            update();
    });
}

void BoardViewport::setOverlay(bool Overlays::* overlay, bool on)
{
    m_overlays.*overlay = on;
    update();
}

std::optional<Spot> BoardViewport::spotAt(QPointF screen) const
{
    if (!rect().contains(screen.toPoint()))
        return std::nullopt;
    const QPointF world = toWorld(screen);
    const Spot spot{qFloor(world.x()), qFloor(world.y())};
    return shown().contains(spot) ? std::optional(spot) : std::nullopt;
}

void BoardViewport::drawPicture(QPainter& painter, const Extent& extent, const QImage& picture) const
{
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !m_isMoving);
    painter.drawImage(screenRect(extent), picture);
}

void BoardViewport::drawRim(QPainter& painter, const std::vector<Edge>& rim, const QColor& colour, int width,
                            Spot shift) const
{
    const QPoint back(width / 2, width / 2);
    for (const auto& [laid, direction] : rim) {
        const QRectF cell = screenRect(laid.spot + shift);
        const QPointF from(direction == Direction::Right ? cell.right() : cell.left(),
                           direction == Direction::Down ? cell.bottom() : cell.top());
        const QPointF to(direction == Direction::Left ? cell.left() : cell.right(),
                         direction == Direction::Up ? cell.top() : cell.bottom());
        const QRect strip(from.toPoint() - back, to.toPoint() - back + QPoint(width - 1, width - 1));
        if (strip.intersects(rect()))
            painter.fillRect(strip, colour);
    }
}

void BoardViewport::paintWorld(QPainter& painter, const Theme& theme)
{
    if (!shown().puzzle())
        return;
    const bool resized = std::exchange(m_paintedSize, size()) != size();
    const bool moved = std::exchange(m_paintedWorld, visibleWorld()) != visibleWorld() && !resized;
    // The view counts as moving only from its second change in quick succession.
    m_isMoving = m_restTimer.isActive() && (moved || m_isMoving);
    if (moved)
        m_restTimer.start(millisecondsToRest);
    Canvas::paintWorld(painter, theme);
}

} // namespace beetledeck::jigsaw::ui
