#pragma once

#include "widgets/common/marks.h"

#include <array>
#include <map>

namespace beetledeck::heist::ui {

/// Smooth shapes and text are slow to draw and quick to copy, so each is drawn once.
class Sprites {
public:
    using Key = std::array<int, 4>;

    /// `draw(painter)` draws around the origin, within `reach`, and must draw the same for the same key.
    template <class Draw>
    void put(QPainter& painter, const Theme& theme, QPointF centre, Key key, int reach, Draw draw)
    {
        suit(painter, theme);
        QPixmap& sprite = m_shapes[key];
        if (sprite.isNull()) {
            sprite = blank({2 * reach, 2 * reach});
            QPainter into(&sprite);
            into.setRenderHint(QPainter::Antialiasing);
            into.translate(reach, reach);
            draw(into);
        }
        painter.drawPixmap(centre.toPoint() - QPoint(reach, reach), sprite);
    }

    /// Small bold text on a plate. The reference lasts until the next call.
    const QPixmap& tag(const QPainter& painter, const Theme& theme, const QString& text, const QColor& ink,
                       const QColor& plate);

private:
    void suit(const QPainter& painter, const Theme& theme);
    QPixmap blank(QSize size) const;

    std::map<Key, QPixmap> m_shapes;
    std::map<std::tuple<QString, QRgb, QRgb>, QPixmap> m_tags;
    double m_pixelRatio = 0;
    QColor m_ground;
};

} // namespace beetledeck::heist::ui
