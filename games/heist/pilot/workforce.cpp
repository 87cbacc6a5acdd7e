#include "games/heist/pilot/workforce.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>

namespace beetledeck::heist {

Workforce::Workforce(const State& state, int teamLimit, int callsPerTurn) : m_recruits(state.recruits())
{
    for (const auto& [id, thief] : state.thieves()) {
        if (thief.team || thief.held)
            continue;
        const bool cracks = thief.dexterity > thief.capacity();
        (cracks ? m_safecrackers : m_carriers).push_back({id, thief.dexterity});
        (cracks ? m_idle.dexterity : m_idle.capacity) += std::max(thief.dexterity, thief.capacity());
    }
    const int trainingCalls = std::min(m_recruits, callsPerTurn) / tuning.calls.trainingTurns;
    float calls = callsPerTurn - tuning.calls.fixed - trainingCalls;
    for (const auto& [id, team] : state.teams()) {
        if (team.held) {
            --teamLimit;
            calls -= team.assignment ? tuning.calls.perExplorer : 0;
        } else {
            ++m_teams;
            m_working = {m_working.dexterity + team.dexterity, m_working.capacity + team.capacity};
            calls -= team.members == 1 ? tuning.calls.perExplorer - tuning.calls.perTeam : 0;
        }
    }
    m_slots = std::max(std::min(teamLimit, std::max(static_cast<int>(calls / tuning.calls.perTeam), 1)), 0);
}

Resources Workforce::resources(int scouts, float growth) const
{
    Resources resources{{m_working.dexterity + m_idle.dexterity, m_working.capacity + m_idle.capacity},
                        m_recruits * skillPoints,
                        growth,
                        std::max(m_slots - scouts, 0)};
    auto& [dexterity, capacity] = resources.trained;
    int& larger = dexterity > capacity ? dexterity : capacity;
    larger = std::max(larger - scouts * skillPoints, 0);
    return resources;
}

int Workforce::mostCapacity(int dexterity) const
{
    const int recruitsLeft = m_recruits - thievesFor(dexterity - m_idle.dexterity);
    return recruitsLeft < 0 ? -1 : m_idle.capacity + recruitsLeft * skillPoints;
}

Lineup Workforce::lineUp(Skills skills) const
{
    Lineup lineup;
    const auto draw = [&](const std::vector<FreeThief>& pool, const int& lacking) {
        for (auto thief = pool.begin(); thief != pool.end() && lacking > 0; ++thief) {
            lineup.members.push_back(thief->id);
            skills.dexterity -= thief->dexterity;
            skills.capacity -= skillPoints - thief->dexterity;
        }
    };
    draw(m_safecrackers, skills.dexterity);
    draw(m_carriers, skills.capacity);
    lineup.training.assign(thievesFor(skills.dexterity), skillPoints);
    lineup.training.resize(std::min<std::size_t>(lineup.training.size() + thievesFor(skills.capacity), m_recruits));
    return lineup;
}

} // namespace beetledeck::heist
