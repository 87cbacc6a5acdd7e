#include "widgets/heist/city_map.h"
#include "widgets/heist/city_marks.h"

#include <QPixmapCache>
#include <QtMath>

namespace beetledeck::heist::ui {

namespace {

constexpr int loadSteps = 16;

/// Smooth outlines are slow to draw and quick to copy.
QPixmap teamSprite(int radius, int load, bool held, const Theme& theme, double pixelRatio)
{
    const QString key = QString::asprintf("team %d %d %d %d %g", radius, load, int{held}, int{theme.dark}, pixelRatio);
    QPixmap sprite;
    if (QPixmapCache::find(key, &sprite))
        return sprite;
    const int middle = radius + 2;
    sprite = QPixmap(QSize(2 * middle, 2 * middle) * pixelRatio);
    sprite.setDevicePixelRatio(pixelRatio);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    drawTeam(painter, QPointF(middle, middle), radius, static_cast<double>(load) / loadSteps, held, theme);
    painter.end();
    QPixmapCache::insert(key, sprite);
    return sprite;
}

} // namespace

void CityMap::paintWorld(QPainter& painter, const Theme& theme)
{
    if (!hasCity())
        return;
    m_terrain.update(*state().city(), state().explored(), theme);
    m_terrain.paint(painter, *this);
    paintGrid(painter, theme);
    paintBanks(painter, theme);
    paintWays(painter, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    drawNest(painter, screenPlace(state().city()->nest), teamRadius() + 5, theme);
    paintTeams(painter, theme);

    if (m_cursor)
        drawBrackets(painter, screenRect({*m_cursor, *m_cursor}).adjusted(-3, -3, 3, 3), theme.ink);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (const auto end = aim(); end && (m_bandStart || !m_selection.empty())) {
        painter.setPen(QPen(theme.ours, 1));
        painter.setBrush(translucent(theme.ours, 0.15));
        painter.drawRect(screenRect(areaBetween(m_bandStart.value_or(*end), *end)));
    }
    paintMinimap(painter, theme);
}

void CityMap::paintGrid(QPainter& painter, const Theme& theme) const
{
    const QRectF city = screenRect(state().city()->area());
    const QRect shown = (city & rect()).toRect();
    if (scale() >= 14) {
        const QColor colour = translucent(theme.ground, 0.55);
        for (int column = qCeil(toWorld(shown.topLeft()).x()); column <= toWorld(shown.topRight()).x(); ++column)
            painter.fillRect(qRound(toScreen(QPointF(column, 0)).x()), shown.top(), 1, shown.height(), colour);
        for (int row = qCeil(toWorld(shown.topLeft()).y()); row <= toWorld(shown.bottomLeft()).y(); ++row)
            painter.fillRect(shown.left(), qRound(toScreen(QPointF(0, row)).y()), shown.width(), 1, colour);
    }
    painter.setPen(QPen(theme.line, 0));
    painter.drawRect(city & QRectF(rect()).adjusted(-2, -2, 2, 2));
}

void CityMap::paintBanks(QPainter& painter, const Theme& theme) const
{
    const int side = std::max(qRound(scale() * 0.84), 3);
    const QRectF window = QRectF(rect()).adjusted(-side, -side, side, side);
    QFont small = font();
    small.setPixelSize(std::clamp(side / 3, 9, 14));
    painter.setFont(small);
    for (const Bank& bank : state().banks()) {
        const QPointF centre = screenPlace(bank.cell);
        if (!window.contains(centre))
            continue;
        const QRect area((centre - QPointF(side, side) / 2).toPoint(), QSize(side, side));
        std::optional<double>& money = m_bankMoney[&bank - state().banks().data()];
        if (!money && bank.lastRobbed)
            money = bank.moneyAt(state().turn());
        drawBank(painter, area, money, theme);
        if (side < 15)
            continue;
        QStringList lines;
        if (money)
            lines << QString::number(qRound(*money));
        if (side >= 27)
            lines << securityText(bank);
        if (side >= 52)
            lines << tr("%1 ago").arg(state().turn() - bank.lastVisit);
        painter.setPen(money ? inkOn(theme.heat(*money / richestBank)) : theme.ink);
        painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, lines.join('\n'));
    }
    painter.setFont(font());
}

void CityMap::paintWays(QPainter& painter, const Theme& theme) const
{
    const auto drawWay = [&](Cell from, const std::vector<Cell>& stops, const QPen& pen) {
        QPolygonF points{screenPlace(from)};
        for (const Cell stop : stops)
            points << screenPlace(stop);
        painter.setPen(pen);
        painter.drawPolyline(points);
    };
    for (const auto& [id, team] : state().teams()) {
        const bool selected = m_selection.contains(id);
        // Smoothing sixty long routes would take half of a frame.
        painter.setRenderHint(QPainter::Antialiasing, selected || team.errand);
        drawWay(team.cell, {team.trail.rbegin(), team.trail.rend()},
                QPen(mixed(theme.ground, theme.ours, selected ? 0.9 : 0.45), 0));
        if (team.errand) {
            painter.setPen(QPen(theme.ours, 0, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            if (team.errand->kind == Errand::Kind::Explore)
                painter.drawRect(screenRect(team.errand->area));
            drawArrow(painter, {screenPlace(team.cell), screenPlace(team.errand->target)},
                      QPen(theme.ours, selected ? 2 : 0));
        } else if (const auto route = m_snapshot->intent.find(id);
                   m_showsRoutes && !team.held && route != m_snapshot->intent.end()) {
            drawWay(team.cell, route->second.stops,
                    selected ? QPen(theme.ghost, 2) : QPen(mixed(theme.ground, theme.ghost, 0.55), 0));
        }
    }
}

void CityMap::paintTeams(QPainter& painter, const Theme& theme) const
{
    const double radius = teamRadius();
    for (const auto& [id, team] : state().teams()) {
        const double load = team.capacity > 0 ? static_cast<double>(team.loot) / team.capacity : 0;
        const QPixmap sprite =
            teamSprite(qRound(radius), qRound(load * loadSteps), team.held, theme, devicePixelRatioF());
        painter.drawPixmap(screenPlace(team.cell).toPoint() - QPoint(1, 1) * (qRound(radius) + 2), sprite);
    }
    Callouts callouts(painter, theme);
    for (const TeamId id : m_selection) {
        const Team& team = state().teams().at(id);
        drawRing(painter, screenPlace(team.cell), radius * 1.25 + 4, QPen(theme.ink, 2));
        callouts.draw(screenPlace(team.cell), radius + 4,
                      QString("%1: %2").arg(id.value).arg(activityText(team, *m_snapshot)), theme.ink);
    }
    for (const Order& proposal : m_proposals) {
        const auto id = teamOf(proposal.command);
        const QPointF from =
            screenPlace(id && state().teams().contains(*id) ? state().teams().at(*id).cell : state().city()->nest);
        if (proposal.command.is(verb::moveTeam)) {
            QLineF step(from, screenPlace(cellOf(proposal.command)));
            step.setLength(std::max(step.length(), radius + 16));
            drawArrow(painter, step, ghostPen(theme));
        } else {
            drawRing(painter, from, radius + 5, ghostPen(theme));
        }
        if (id && (m_selection.empty() || m_selection.contains(*id)))
            callouts.draw(from, radius + 4, proposal.reason, theme.ghost);
    }
}

void CityMap::paintMinimap(QPainter& painter, const Theme& theme) const
{
    const QRectF area = minimapRect();
    const double zoom = area.width() / state().city()->columns;
    const QTransform toMinimap = QTransform::fromTranslate(area.left(), area.top()).scale(zoom, zoom);
    const auto dot = [&](Cell cell, double side, const QColor& colour) {
        painter.fillRect(
            QRectF(toMinimap.map(QPointF(cell.column, cell.row)) - QPointF(side, side) / 2, QSizeF(side, side)),
            colour);
    };
    // Scaled first: the painter would go through the whole of the large image.
    painter.drawImage(area,
                      m_terrain.overview().scaled((area.size() * devicePixelRatioF()).toSize().expandedTo({1, 1})));
    for (const auto& [id, team] : state().teams())
        dot(team.cell, 2, theme.ours);
    dot(state().city()->nest, 3, theme.warning);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.ink, 0));
    painter.drawRect(toMinimap.mapRect(visibleWorld()).adjusted(-2, -2, 2, 2) & area);
    painter.setPen(QPen(theme.faint, 0));
    painter.drawRect(area);
}

} // namespace beetledeck::heist::ui
