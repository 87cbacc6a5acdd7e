#include "widgets/heist/scene/city_texts.h"

namespace beetledeck::heist::ui {

QString securityText(const Bank& bank)
{
    if (bank.leastSecurity == bank.mostSecurity)
        return QString::number(bank.leastSecurity);
    if (bank.leastSecurity == 0)
        return bank.mostSecurity == highestSecurity && !bank.lastRobbed ? QString("?")
                                                                        : QString("≤%1").arg(bank.mostSecurity);
    return bank.mostSecurity == highestSecurity ? QString("≥%1").arg(bank.leastSecurity)
                                                : QString("%1–%2").arg(bank.leastSecurity).arg(bank.mostSecurity);
}

QString activityText(const Team& team, const Snapshot& snapshot)
{
    if (team.assignment)
        return describeAssignment(*team.assignment, *snapshot.state.city());
    if (team.held)
        return QObject::tr("Awaits your orders");
    if (const auto route = snapshot.intent.find(team.id); route != snapshot.intent.end())
        return route->second.reason;
    // In a replay, or under a bot, teams move without a route.
    return team.step ? QObject::tr("On the move") : QObject::tr("Idle");
}

QString accessText(const Bank& bank, const Team& team, int turn)
{
    if (team.dexterity < bank.leastSecurity)
        return QObject::tr("The team cannot open it");
    return QObject::tr("The team opens it with a chance of %1%")
        .arg(qRound(100 * bank.chanceFor(team.dexterity, turn)));
}

QString cellTip(Cell cell, const CityScene& scene)
{
    constexpr int mostTeamsListed = 8;
    const State& state = scene.state();
    QStringList lines = {QObject::tr("Row %1, column %2").arg(cell.row).arg(cell.column)};
    const int steps = distance(cell, scene.city().nest);
    lines << (steps == 0 ? QObject::tr("The nest") : QObject::tr("Steps from the nest: %1").arg(steps));
    if (!state.explored().contains(cell))
        lines << QObject::tr("Unexplored");
    if (const Bank* bank = state.bankAt(cell)) {
        const int turns = state.turn() - bank->lastVisit;
        lines << (bank->attempts > 0 ? QObject::tr("Bank, last tried %n turn(s) ago", nullptr, turns)
                                     : QObject::tr("Bank, found %n turn(s) ago", nullptr, turns))
              << bank->describeBeliefs(state.turn());
        if (scene.firstTeam())
            lines << accessText(*bank, *scene.firstTeam(), state.turn());
    }
    int listed = 0;
    for (const auto& [id, team] : state.teams()) {
        if (team.cell == cell && ++listed <= mostTeamsListed)
            lines << QObject::tr("Team %1: loot %2 of %3, dexterity %4")
                             .arg(scene.names.at(id))
                             .arg(team.loot)
                             .arg(team.capacity)
                             .arg(team.dexterity) +
                         ". " + activityText(team, *scene.snapshot);
    }
    return lines.join('\n');
}

} // namespace beetledeck::heist::ui
