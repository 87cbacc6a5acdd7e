#include "games/heist/server/sparring.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::heist {

Orders Forager::plan(const State& state, const PlanContext& context)
{
    if (!state.fresh())
        return {};
    std::erase_if(m_goals, [&](const auto& entry) { return !state.teams().contains(entry.first); });

    Orders visits;
    for (const auto& [id, team] : state.teams()) {
        const Bank* bank = state.bankAt(team.cell);
        if (team.held || team.step)
            continue;
        if (!state.explored().contains(team.cell))
            visits.push_back({teamCommand(verb::describeLocation, id)});
        else if (bank && !team.triedRobbing && team.room() > 0 && bank->leastSecurity <= team.dexterity)
            visits.push_back({teamCommand(verb::robBank, id), QObject::tr("There is room for more")});
    }
    if (!visits.empty())
        return visits;

    Orders steps;
    for (const auto& [id, team] : state.teams()) {
        if (team.held || team.step)
            continue;
        if (team.loot * 10 >= team.capacity * 9 && team.loot > 0)
            m_goals[id] = {state.city()->nest, Purpose::Home};
        else if (!m_goals.contains(id) || m_goals[id].cell == team.cell)
            m_goals[id] = choose(team, state);
        if (const Goal& goal = m_goals[id]; goal.cell != team.cell) {
            steps.push_back({teamCommand(verb::moveTeam, id, state.explored().stepToward(team.cell, goal.cell)),
                             describe(goal.purpose)});
        }
    }
    return steps.empty() ? recruitTeam(state, context) : steps;
}

Intent Forager::intent() const
{
    Intent routes;
    for (const auto& [id, goal] : m_goals)
        routes[id] = {{goal.cell}, describe(goal.purpose)};
    return routes;
}

Orders Forager::recruitTeam(const State& state, const PlanContext& context) const
{
    const int teams = static_cast<int>(state.teams().size());
    const int size = std::min(m_teamSize, 10 + 5 * teams);
    std::vector<ThiefId> pool;
    for (const auto& [id, thief] : state.thieves()) {
        if (!thief.team && !thief.held)
            pool.push_back(id);
    }
    const int trained = static_cast<int>(pool.size());
    if (teams >= context.settings.integer("max_teams") || trained + state.recruits() < size)
        return {};
    if (trained >= size)
        return {{makeTeam(pool), QObject::tr("Enough thieves for a team")}};
    Orders orders;
    const int safecrackers = std::min(size / 2, highestSecurity / skillPoints);
    for (int index = trained; index < size; ++index)
        orders.push_back({trainRecruit(index < safecrackers ? skillPoints : 0), QObject::tr("For a new team")});
    return orders;
}

Forager::Goal Forager::choose(const Team& team, const State& state)
{
    const City& city = *state.city();
    Goal best{city.nest, Purpose::Home};
    double bestRate = 1;
    for (const Bank& bank : state.banks()) {
        const int steps = distance(team.cell, bank.cell);
        if (steps == 0 || bank.leastSecurity > team.dexterity)
            continue;
        const int outward = std::max(distance(bank.cell, city.nest) - distance(team.cell, city.nest), 0);
        const double rate = std::min<double>(bank.moneyAt(state.turn() + steps), team.room()) / (steps + outward + 2);
        const auto claims = [&](const auto& entry) { return entry.second.cell == bank.cell; };
        if (rate > bestRate && std::ranges::none_of(m_goals, claims)) {
            bestRate = rate;
            best = {bank.cell, Purpose::Rob};
        }
    }
    if (best.purpose == Purpose::Rob || team.loot * 2 > team.capacity)
        return best;
    for (int reach = 3; reach < city.rows + city.columns; ++reach) {
        const Cell cell{city.nest.row + m_random.between(-reach, reach),
                        city.nest.column + m_random.between(-reach, reach)};
        if (city.contains(cell) && !state.explored().contains(cell))
            return {cell, Purpose::Scout};
    }
    return best;
}

QString Forager::describe(Purpose purpose)
{
    return purpose == Purpose::Rob     ? QObject::tr("To the bank that pays best")
           : purpose == Purpose::Scout ? QObject::tr("Scouting")
                                       : QObject::tr("Going home");
}

} // namespace beetledeck::heist
