#pragma once

#include "widgets/common/marks.h"

#include <array>
#include <map>

namespace beetledeck::heist::ui {

/// Smooth shapes and text are slow to draw and quick to copy, so each is drawn once.
class SpriteCache {
public:
    using Key = std::array<int, 4>;

    /// `draw(painter)` draws around the origin, within `reach`, and must draw the same for the same key.
    template <class Draw>
    void paint(QPainter& painter, const Theme& theme, QPointF centre, Key key, int reach, Draw draw)
    {
        dropIfStale(painter, theme);
        QPixmap& sprite = m_shapes[key];
        if (sprite.isNull()) {
            sprite = blank({2 * reach, 2 * reach});
            QPainter into(&sprite);
            into.setRenderHint(QPainter::Antialiasing);
            into.translate(reach, reach);
            draw(into);
            into.end();
            // A copy leaves behind the paint engine, which is larger than the sprite.
            sprite = sprite.copy();
        }
        painter.drawPixmap(centre.toPoint() - QPoint(reach, reach), sprite);
    }

    /// Returns small bold text on a rounded background. The reference is valid until the next call.
    const QPixmap& tag(const QPainter& painter, const Theme& theme, const QString& text, const QColor& ink,
                       const QColor& background);

private:
    void dropIfStale(const QPainter& painter, const Theme& theme);
    QPixmap blank(QSize size) const;

    std::map<Key, QPixmap> m_shapes;
    std::map<std::tuple<QString, QRgb, QRgb>, QPixmap> m_tags;
    double m_pixelRatio = 0;
    QColor m_ground;
};

} // namespace beetledeck::heist::ui
