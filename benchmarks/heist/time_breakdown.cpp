#include "benchmarks/heist/time_breakdown.h"

namespace beetledeck::heist {

void TimeBreakdown::recordExchange(const Exchange& exchange, const State& state)
{
    if (!exchange.command.is(verb::robBank) || !exchange.reply.ok())
        return;
    if (const auto haul = readRobbery(exchange.reply)) {
        const Team& team = state.teams().at(teamOf(exchange.command).value());
        m_trips[team.id].loot += haul->taken;
        m_trips[team.id].carrying += 2 * haul->taken * distance(team.cell, state.city()->nest);
    }
}

void TimeBreakdown::recordTurn(const State& state)
{
    m_uses[Idle] += skillPoints * (state.recruits() + std::ssize(state.thieves()));
    for (const auto& [id, team] : state.teams()) {
        m_uses[Idle] -= skillPoints * team.members;
        if (team.members == 1) {
            m_uses[Scouting] += skillPoints;
            m_trips.erase(id);
            continue;
        }
        Trip& trip = m_trips[id];
        trip.skills = {team.dexterity, team.capacity};
        ++trip.turns;
        if (team.cell != state.city()->nest)
            continue;
        m_uses[Dexterity] += trip.turns * team.dexterity;
        m_uses[NeverFilled] += trip.turns * (team.capacity - trip.loot);
        m_uses[Detours] += trip.turns * trip.loot - trip.carrying;
        m_uses[Carrying] += trip.carrying;
        m_trips.erase(id);
    }
}

TimeBreakdown::Uses TimeBreakdown::uses() const
{
    Uses uses = m_uses;
    for (const auto& [id, trip] : m_trips)
        uses[UnderWay] += trip.turns * trip.skills.points();
    return uses;
}

} // namespace beetledeck::heist
