#include "widgets/common/marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void NumberLayer::paint(QPainter& painter, const Theme& theme)
{
    constexpr std::size_t mostLabels = 4000;
    if (m_canvas.isMiniature())
        return;
    const std::pair look(m_canvas.devicePixelRatioF(), theme.ground.rgb());
    if (std::exchange(m_labelsFor, look) != look || m_labels.size() > mostLabels)
        m_labels.clear();

    const Scene& scene = m_canvas.scene();
    const QRectF window = QRectF(m_canvas.rect()).adjusted(-30, -40, 30, 0);
    const auto draw = [&](Cave cave, bool selected) {
        const QPointF centre = m_canvas.screenPlace(cave);
        if (!window.contains(centre))
            return;
        const QPixmap& picture = label(cave, theme);
        const double below = selected ? m_canvas.caveRadius() + 10 : m_canvas.caveRadius(scene.heat().level(cave));
        const QRect box((centre + QPointF(-picture.deviceIndependentSize().width() / 2, below)).toPoint(),
                        picture.deviceIndependentSize().toSize());
        if (selected)
            painter.fillRect(box.adjusted(-2, 0, 2, 0), translucent(theme.ground, 0.9));
        painter.drawPixmap(box.topLeft(), picture);
    };
    const std::array selection = {scene.cursor(), scene.chosen(), scene.state().cage()};
    for (const Cave cave : m_canvas.placement().caves) {
        if (m_canvas.scale() >= m_leastScale && std::ranges::count(selection, cave) == 0)
            draw(cave, false);
    }
    for (const auto& cave : selection) {
        if (cave && m_canvas.shows(*cave))
            draw(*cave, true);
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
