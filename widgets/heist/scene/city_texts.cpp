#include "widgets/heist/scene/city_texts.h"

#include "games/heist/model/advice.h"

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

QString activityText(const Team& team, const Snapshot& snapshot, PilotRole pilot)
{
    if (team.assignment)
        return describeAssignment(*team.assignment, *snapshot.state.city());
    if (team.held)
        return QObject::tr("Awaits your orders");
    // A pilot that is off still has its old plans. In a replay, or under a bot, teams move without any plan.
    const auto route = snapshot.intent.find(team.id);
    if (pilot == PilotRole::Off || route == snapshot.intent.end())
        return team.step ? QObject::tr("On the move") : QObject::tr("Idle");
    return pilot == PilotRole::Playing || team.step ? route->second.reason
                                                    : QObject::tr("Proposed: %1").arg(route->second.reason);
}

QString teamText(const Team& team)
{
    return QObject::tr("Team %1: loot %2 of %3, dexterity %4")
        .arg(team.id.value)
        .arg(team.loot)
        .arg(team.capacity)
        .arg(team.dexterity);
}

QString accessText(const Bank& bank, const Team& team, int turn)
{
    if (team.dexterity < bank.leastSecurity)
        return QObject::tr("Team %1 cannot open it").arg(team.id.value);
    return QObject::tr("Team %1 opens it with a chance of %2%")
        .arg(team.id.value)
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
        lines
            << QObject::tr("A raid yields about %L1 a turn").arg(raidYield(state, *bank, scene.firstTeam()), 0, 'f', 1);
    }
    int listed = 0;
    for (const auto& [id, team] : state.teams()) {
        if (team.cell == cell && ++listed <= mostTeamsListed)
            lines << teamText(team) + ". " + activityText(team, *scene.snapshot, scene.pilot);
    }
    return lines.join('\n');
}

} // namespace beetledeck::heist::ui
