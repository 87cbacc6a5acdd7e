#include "games/roundup/model/flow.h"
#include "widgets/roundup/cave_map.h"
#include "widgets/roundup/operation_marks.h"

#include <QtMath>

#include <map>

namespace beetledeck::roundup::ui {
namespace {

constexpr int heatLevels = 32;

/// Thousands of antialiased circles and numerals are slow to draw and quick to copy.
QPixmap caveSprite(const QColor& fill, const QColor& rim, double radius, const QString& numeral, const QFont& font,
                   double pixelRatio)
{
    const int side = 2 * qCeil(std::max(radius, QFontMetricsF(font).horizontalAdvance(numeral) / 2) + 1);
    QPixmap sprite(QSize(side, side) * pixelRatio);
    sprite.setDevicePixelRatio(pixelRatio);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(rim, 1));
    painter.setBrush(fill);
    painter.drawEllipse(QPointF(side, side) / 2, radius, radius);
    painter.setFont(font);
    painter.setPen(inkOn(fill));
    painter.drawText(QRect(0, 0, side, side), Qt::AlignCenter, numeral);
    return sprite;
}

} // namespace

void CaveMap::paintWorld(QPainter& painter, const Theme& theme)
{
    if (!laidOut())
        return;
    paintTunnels(painter, theme);
    paintCaves(painter, theme);
    paintOrders(painter, theme);
}

void CaveMap::paintTunnels(QPainter& painter, const Theme& theme)
{
    painter.drawPixmap(rect(), m_tunnelLayer.pictureFor(*this, theme));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.faint, 1.6));
    const auto aimed = aim();
    for (const auto& cave : {state().cage(), aimed ? std::optional(aimed->cave) : std::nullopt}) {
        for (const Cave exit : cave ? m_graph->exits(*cave) : std::span<const Cave>())
            painter.drawLine(screenPlace(*cave), screenPlace(exit));
    }
}

void CaveMap::paintCaves(QPainter& painter, const Theme& theme) const
{
    const double radius = caveRadius();
    const QRectF window = QRectF(rect()).adjusted(-radius, -radius, radius, radius);
    const bool numbered = radius >= 7.5;
    QFont small = font();
    small.setPixelSize(qRound(std::clamp(radius * 1.15, 9.0, 13.0)));

    std::map<std::pair<int, int>, QPixmap> sprites;
    for (const Cave cave : m_graph->caves()) {
        const QPoint centre = screenPlace(cave).toPoint();
        if (!window.contains(centre))
            continue;
        const int level = qRound(std::min(m_heat[cave] / m_heatTop, 1.0) * (heatLevels - 1));
        const int count = numbered ? qRound(m_heat[cave]) : 0;
        QPixmap& sprite = sprites[{level, count}];
        if (sprite.isNull()) {
            const QColor fill = theme.heat(level / (heatLevels - 1.0));
            sprite = caveSprite(fill, mixed(fill, theme.ink, 0.25), radius,
                                count > 0 ? QString::number(count) : QString(), small, devicePixelRatioF());
        }
        painter.drawPixmap(centre - QPoint(1, 1) * qRound(sprite.deviceIndependentSize().width() / 2), sprite);
    }
}

void CaveMap::paintOrders(QPainter& painter, const Theme& theme) const
{
    const double radius = caveRadius();
    const auto draw = [&](const Operation& operation, const QPen& pen) {
        const QPointF other = screenPlace(operation.isBlock() ? operation.other : operation.cave);
        drawOperation(painter, operation.kind, screenPlace(operation.cave), other, radius, pen);
    };
    for (const Cave cave : m_graph->caves()) {
        if (state().rivalCageKnown(cave) || rivalCageChance(*m_snapshot, cave) >= 0.5)
            drawRivalCage(painter, screenPlace(cave), radius, state().rivalCageKnown(cave), theme);
    }
    if (hasFreshIntent(*m_snapshot)) {
        for (const Operation& operation : m_snapshot->intent.later)
            draw(operation, QPen(translucent(theme.ghost, 0.55), 1.5));
    }
    for (const Operation& operation : state().operations()) {
        if (operation.kind != Operation::Kind::Cage)
            draw(operation, QPen(theme.ours, 2));
    }

    Callouts callouts(painter, theme);
    for (const Order& proposal : m_proposals) {
        if (const auto operation = toOperation(proposal.command))
            callouts.avoid(screenPlace(operation->cave), radius + 5);
    }
    if (const auto cage = state().cage()) {
        draw({Operation::Kind::Cage, *cage}, QPen(theme.ours, 3));
        callouts.draw(
            screenPlace(*cage), radius + 6,
            tr("Expecting %1").arg(formatNumber(expectedIn(*cage, *m_graph, state().coors(), state().operations()))),
            theme.ours);
    }
    QString lastReason;
    for (const Order& proposal : m_proposals) {
        const auto operation = toOperation(proposal.command);
        if (!operation)
            continue;
        draw(*operation, ghostPen(theme));
        if (std::exchange(lastReason, proposal.reason) != proposal.reason)
            callouts.draw(screenPlace(operation->cave), radius + 6, proposal.reason, theme.ghost);
    }
    if (const auto aimed = aim())
        draw(*aimed, QPen(state().affords(aimed->kind) ? theme.ink : theme.line, 1.5));
    if (m_cursor)
        drawBrackets(
            painter,
            QRectF(-radius - 8, -radius - 8, 2 * radius + 16, 2 * radius + 16).translated(screenPlace(*m_cursor)),
            theme.ink);
}

} // namespace beetledeck::roundup::ui
