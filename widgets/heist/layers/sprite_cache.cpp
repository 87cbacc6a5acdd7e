#include "widgets/heist/layers/sprite_cache.h"

namespace beetledeck::heist::ui {

const QPixmap& SpriteCache::tag(const QPainter& painter, const Theme& theme, const QString& text, const QColor& ink,
                                const QColor& background)
{
    dropIfStale(painter, theme);
    QPixmap& sprite = m_tags[{text, ink.rgba(), background.rgba()}];
    if (!sprite.isNull())
        return sprite;
    QFont font = painter.font();
    font.setPixelSize(12);
    font.setBold(true);
    const QRect box({}, QFontMetrics(font).size(0, text) + QSize(8, 0));
    sprite = blank(box.size());
    QPainter into(&sprite);
    into.setRenderHint(QPainter::Antialiasing);
    into.setPen(Qt::NoPen);
    into.setBrush(background);
    into.drawRoundedRect(box, 7, 7);
    into.setFont(font);
    into.setPen(ink);
    into.drawText(box, Qt::AlignCenter, text);
    return sprite;
}

void SpriteCache::dropIfStale(const QPainter& painter, const Theme& theme)
{
    constexpr std::size_t mostKept = 1500;
    const double pixelRatio = painter.device()->devicePixelRatioF();
    if (pixelRatio == m_pixelRatio && theme.ground == m_ground && m_shapes.size() + m_tags.size() < mostKept)
        return;
    m_shapes.clear();
    m_tags.clear();
    m_pixelRatio = pixelRatio;
    m_ground = theme.ground;
}

QPixmap SpriteCache::blank(QSize size) const
{
    QPixmap sprite(size * m_pixelRatio);
    sprite.setDevicePixelRatio(m_pixelRatio);
    sprite.fill(Qt::transparent);
    return sprite;
}

} // namespace beetledeck::heist::ui
