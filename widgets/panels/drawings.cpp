#include "widgets/panels/drawings.h"

#include "widgets/common/canvas.h"
#include "widgets/common/marks.h"

namespace beetledeck {
namespace {

/// A mark smaller than this many pixels is enlarged, so that it is visible at any zoom.
constexpr double smallestMark = 10;

QColor colourOf(const Drawing& drawing, const Theme& theme)
{
    const QColor named = QColor::fromString(drawing.text);
    return named.isValid() ? named : theme.ink;
}

void paintDrawings(QPainter& painter, const Theme& theme, const GameView& view, const std::vector<Drawing>& drawings)
{
    const auto areaOf = [&](const Place& place) -> std::optional<QRectF> {
        const std::optional<QRectF> area = view.screenArea(place);
        const double growth = area ? std::max(smallestMark - area->width(), 0.0) / 2 : 0;
        return area ? std::optional(area->adjusted(-growth, -growth, growth, growth)) : std::nullopt;
    };
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Drawing& drawing : drawings) {
        const std::optional<QRectF> area = areaOf(drawing.place);
        if (area && drawing.kind == Drawing::Kind::Colour) {
            const double rounding = drawing.place.kind == Place::Kind::Number ? area->width() / 2 : 0;
            painter.setPen(QPen(colourOf(drawing, theme), 2));
            painter.setBrush(translucent(colourOf(drawing, theme), 0.45));
            painter.drawRoundedRect(*area, rounding, rounding);
        } else if (const auto end =
                       area && drawing.kind == Drawing::Kind::Line ? areaOf(drawing.other) : std::nullopt) {
            drawArrow(painter, {area->center(), end->center()}, QPen(colourOf(drawing, theme), 2));
        }
    }
    Callouts callouts(painter, theme);
    for (const Drawing& drawing : drawings) {
        const std::optional<QRectF> area = drawing.kind == Drawing::Kind::Label ? areaOf(drawing.place) : std::nullopt;
        if (area && area->intersects(painter.window()))
            callouts.draw(area->center(), area->width() / 2 + 2, drawing.text, theme.ink);
    }
}

} // namespace

void showDrawings(const GameView& view, const std::vector<Drawing>& drawings)
{
    // While the view's main map is hidden, screenArea() answers for the one that is shown instead.
    for (Canvas* map : view.findChildren<Canvas*>()) {
        map->setOverlayPainter([&view, map, drawings](QPainter& painter, const Theme& theme) {
            if (map == view.canvas() || view.canvas()->isHidden())
                paintDrawings(painter, theme, view, drawings);
        });
    }
}

} // namespace beetledeck
