#include "widgets/common/marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void NumberLayer::paint(QPainter& painter, const Theme& theme)
{
    constexpr std::size_t mostLabels = 4000;
    if (!m_canvas.isZoomedIn())
        return;
    const std::pair look(m_canvas.devicePixelRatioF(), theme.ground.rgb());
    if (std::exchange(m_labelsFor, look) != look || m_labels.size() > mostLabels)
        m_labels.clear();

    const Scene& scene = m_canvas.scene();
    const QRectF window = QRectF(m_canvas.rect()) + (QMarginsF() + 50);
    for (const Cave cave : m_canvas.placement().caves) {
        const QPointF centre = m_canvas.screenPlace(cave);
        if (!window.contains(centre) || cave == scene.state().cage() || scene.offers().contains(cave) ||
            std::ranges::count(scene.rivals(), cave) > 0)
            continue;
        const QPixmap& picture = label(cave, theme);
        const QPointF half = QRectF({}, picture.deviceIndependentSize()).center();
        const QPointF way = QLineF::fromPolar(1, freeAngle(cave)).p2();
        const double reach =
            m_canvas.caveRadius(cave) + 2 + std::abs(way.x()) * half.x() + std::abs(way.y()) * half.y();
        painter.drawPixmap((centre + way * reach - half).toPoint(), picture);
    }
}

double NumberLayer::freeAngle(Cave cave) const
{
    const auto& places = m_canvas.placement().places;
    std::vector<double> angles;
    for (const Cave exit : m_canvas.scene().graph()->exits(cave)) {
        if (places[exit])
            angles.push_back(QLineF(*places[cave], *places[exit]).angle());
    }
    std::ranges::sort(angles);
    std::pair widest(0.0, 270.0);
    for (std::size_t index = 0; index < angles.size(); ++index) {
        const double gap = (index + 1 < angles.size() ? angles[index + 1] : angles.front() + 360) - angles[index];
        widest = std::max(widest, {gap, angles[index] + gap / 2});
    }
    return widest.second;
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
    painter.setPen(theme.faint);
    painter.drawText(QRect({}, size), Qt::AlignCenter, text);
    return picture;
}

} // namespace beetledeck::roundup::ui
