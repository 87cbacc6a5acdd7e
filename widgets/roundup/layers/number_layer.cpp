#include "widgets/common/marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void NumberLayer::paint(QPainter& painter, const Theme& theme)
{
    constexpr std::size_t mostLabels = 4000;
    constexpr double leastScale = 50;
    if (m_canvas.isMiniature() || m_canvas.scale() < leastScale)
        return;
    const std::pair look(m_canvas.devicePixelRatioF(), theme.ground.rgb());
    if (std::exchange(m_labelsFor, look) != look || m_labels.size() > mostLabels)
        m_labels.clear();

    const QRectF window = QRectF(m_canvas.rect()).adjusted(-30, -40, 30, 0);
    for (const Cave cave : m_canvas.placement().caves) {
        const QPointF centre = m_canvas.screenPlace(cave);
        if (!window.contains(centre))
            continue;
        const QPixmap& picture = label(cave, theme);
        const double below = m_canvas.caveRadius(m_canvas.scene().heat().level(cave));
        painter.drawPixmap((centre + QPointF(-picture.deviceIndependentSize().width() / 2, below)).toPoint(), picture);
    }
}

const QPixmap& NumberLayer::label(Cave cave, const Theme& theme)
{
    QPixmap& picture = m_labels[cave];
    if (!picture.isNull())
        return picture;
    const QString text = '#' + QString::number(cave.value);
    QFont font = m_canvas.font();
    font.setPixelSize(10);
    const QSize size = QFontMetrics(font).size(0, text);
    picture = QPixmap(size * m_canvas.devicePixelRatioF());
    picture.setDevicePixelRatio(m_canvas.devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setFont(font);
    painter.setPen(mixed(theme.ink, theme.faint, 0.4));
    painter.drawText(QRect({}, size), Qt::AlignCenter, text);
    return picture;
}

} // namespace beetledeck::roundup::ui
