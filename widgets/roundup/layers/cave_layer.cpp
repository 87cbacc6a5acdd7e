#include "widgets/roundup/canvas/operation_marks.h"
#include "widgets/roundup/layers/layers.h"
#include "widgets/roundup/scene/hint.h"

#include <QtMath>

namespace beetledeck::roundup::ui {
void CaveLayer::paint(QPainter& painter, const Theme& theme)
{
    constexpr std::size_t mostSprites = 2000;
    constexpr double leastNumberedRadius = 5;
    const double radius = m_canvas.caveRadius();
    const std::pair look(m_canvas.devicePixelRatioF(), theme.ground.rgb());
    if (std::exchange(m_spritesFor, look) != look || m_sprites.size() > mostSprites)
        m_sprites.clear();

    const HeatModel& heat = m_canvas.scene().heat();
    const QRectF window = QRectF(m_canvas.rect()).adjusted(-radius, -radius, radius, radius);
    for (const Cave cave : m_canvas.placement().caves) {
        const QPointF centre = m_canvas.screenPlace(cave);
        if (!window.contains(centre))
            continue;
        const bool rich = heat.isRich(cave);
        const bool matters = rich || m_canvas.scene().offers().contains(cave);
        const bool numbered =
            m_canvas.isZoomedIn() || (matters && !m_canvas.isMiniature() && radius >= leastNumberedRadius);
        const QPixmap& picture = sprite(std::round(2 * m_canvas.caveRadius(cave)) / 2, rich,
                                        numbered ? qRound(heat.values()[cave]) : 0, theme);
        painter.drawPixmap(centre.toPoint() - QPoint(1, 1) * qRound(picture.deviceIndependentSize().width() / 2),
                           picture);
    }
}

QString CaveLayer::tipAt(QPointF screen) const
{
    const auto cave = m_canvas.spotAt(screen).cave;
    if (!cave)
        return {};
    const Scene& scene = m_canvas.scene();
    const State& state = scene.state();
    QStringList lines = {QObject::tr("Cave %1").arg(cave->value),
                         QObject::tr("Coors now: %1").arg(state.coors()[*cave]),
                         QObject::tr("Expected next turn: %1").arg(formatNumber(scene.heat().expected()[*cave])),
                         QObject::tr("Average: %1").arg(formatNumber(state.averageCoors()[*cave])),
                         QObject::tr("Tunnels: %1").arg(scene.graph()->exits(*cave).size())};
    if (cave == state.cage())
        lines << QObject::tr("Our cage is here");
    else if (state.rivalCageKnown(*cave))
        lines << QObject::tr("A rival's cage was found here");
    else if (const double risk = scene.snapshot().refusalRisk(*cave); risk >= notableRisk)
        lines << QObject::tr("Chance of a rival's cage: %1%").arg(qRound(100 * risk));
    if (scene.snapshot().hasFreshIntent() && scene.snapshot().intent.trapChance[*cave] >= 0.5)
        lines << QObject::tr("Rivals' blocks seem to trap the coors here");
    return lines.join('\n');
}

const QPixmap& CaveLayer::sprite(double radius, bool rich, int count, const Theme& theme)
{
    QPixmap& picture = m_sprites[{radius, rich, count}];
    if (!picture.isNull())
        return picture;
    const QString numeral = count > 0 ? QString::number(count) : QString();
    QFont font = m_canvas.font();
    font.setPixelSize(qRound(std::clamp(radius * 1.25, 10.0, 15.0)));
    // A cave grows if its number would not fit in it.
    if (count > 0)
        radius = std::max({radius, 7.0, QFontMetricsF(font).horizontalAdvance(numeral) / 2 + 1});
    const int side = 2 * qCeil(radius + 1);
    picture = QPixmap(QSize(side, side) * m_canvas.devicePixelRatioF());
    picture.setDevicePixelRatio(m_canvas.devicePixelRatioF());
    picture.fill(Qt::transparent);

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    drawCave(painter, QPointF(side, side) / 2, radius, rich, numeral, theme);
    return picture;
}

} // namespace beetledeck::roundup::ui
