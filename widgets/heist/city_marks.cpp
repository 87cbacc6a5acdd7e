#include "widgets/heist/city_marks.h"

#include "games/heist/model/errands.h"

namespace beetledeck::heist::ui {

void drawNest(QPainter& painter, QPointF centre, double reach, const Theme& theme)
{
    painter.setPen(QPen(theme.ground, 1.5));
    painter.setBrush(theme.warning);
    painter.drawPolygon(
        QTransform::fromTranslate(centre.x(), centre.y())
            .scale(reach, reach)
            .map(QPolygonF(
                {{0, -1.15}, {1.1, -0.1}, {0.8, -0.1}, {0.8, 0.9}, {-0.8, 0.9}, {-0.8, -0.1}, {-1.1, -0.1}})));
}

void drawBank(QPainter& painter, const QRect& area, std::optional<double> money, const Theme& theme)
{
    if (area.width() < 6) {
        painter.fillRect(area, money ? theme.heat(*money / richestBank) : theme.faint);
        return;
    }
    painter.fillRect(area, theme.faint);
    painter.fillRect(area.adjusted(1, 1, -1, -1), money ? theme.heat(*money / richestBank) : theme.ground);
}

void drawTeam(QPainter& painter, QPointF centre, double radius, double load, bool held, const Theme& theme)
{
    const QRectF area(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(QPen(theme.ours, 2));
    painter.setBrush(theme.ground);
    if (held)
        painter.drawRoundedRect(area, 2, 2);
    else
        painter.drawEllipse(area);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.warning);
    painter.drawPie(area.adjusted(2, 2, -2, -2), 90 * 16, -qRound(std::clamp(load, 0.0, 1.0) * 360 * 16));
}

QString securityText(const Bank& bank)
{
    if (bank.leastSecurity == 0)
        return bank.mostSecurity == highestSecurity && !bank.lastRobbed ? QString("?")
                                                                        : QString("≤%1").arg(bank.mostSecurity);
    return bank.mostSecurity == highestSecurity ? QString("≥%1").arg(bank.leastSecurity)
                                                : QString("%1–%2").arg(bank.leastSecurity).arg(bank.mostSecurity);
}

QString activityText(const Team& team, const Snapshot& snapshot)
{
    if (team.errand)
        return describeErrand(*team.errand, *snapshot.state.city());
    const auto route = snapshot.intent.find(team.id);
    if (team.held)
        return QObject::tr("Awaits your orders");
    if (route != snapshot.intent.end())
        return route->second.reason;
    // A replay, or a bot's team, has steps and no plan.
    return team.step ? QObject::tr("On the move") : QObject::tr("Idle");
}

QString cellTip(Cell cell, const Snapshot& snapshot)
{
    constexpr int mostTeamsListed = 8;
    const State& state = snapshot.state;
    QStringList lines = {QObject::tr("Row %1, column %2").arg(cell.row).arg(cell.column)};
    const int steps = distance(cell, state.city()->nest);
    lines << (steps == 0 ? QObject::tr("The nest") : QObject::tr("Steps from the nest: %1").arg(steps));
    if (!state.explored().contains(cell))
        lines << QObject::tr("Unexplored");
    if (const Bank* bank = state.bankAt(cell)) {
        lines << QObject::tr("Bank, last visited %n turn(s) ago", nullptr, state.turn() - bank->lastVisit)
              << bank->describeBeliefs(state.turn());
    }
    int listed = 0;
    for (const auto& [id, team] : state.teams()) {
        if (team.cell == cell && ++listed <= mostTeamsListed) {
            lines << QObject::tr("Team %1: loot %2 of %3, dexterity %4. %5")
                         .arg(id.value)
                         .arg(team.loot)
                         .arg(team.capacity)
                         .arg(team.dexterity)
                         .arg(activityText(team, snapshot));
        }
    }
    return lines.join('\n');
}

} // namespace beetledeck::heist::ui
