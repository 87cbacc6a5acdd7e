#include "games/heist/pilot/roster.h"

#include <algorithm>

namespace beetledeck::heist {
namespace {

/// A step every turn, and a robbery or a look in one turn of four.
constexpr float callsPerTeam = 1.25F;

int thievesFor(int points)
{
    return (std::max(points, 0) + skillPoints - 1) / skillPoints;
}

} // namespace

Roster::Roster(const State& state, int teamLimit, int callsPerTurn) : m_recruits(state.recruits())
{
    for (const auto& [id, thief] : state.thieves()) {
        if (thief.team || thief.held)
            continue;
        const bool cracks = thief.dexterity > thief.capacity();
        (cracks ? m_crackers : m_carriers).push_back({id, thief.dexterity});
        (cracks ? m_idle.dexterity : m_idle.capacity) += std::max(thief.dexterity, thief.capacity());
    }
    // The three routine looks, and a recruit or a new team now and then.
    constexpr float fixedCalls = 4;
    const int trainingCalls = std::min(m_recruits, callsPerTurn) / 8;
    float calls = callsPerTurn - fixedCalls - trainingCalls;
    for (const auto& [id, team] : state.teams()) {
        if (team.held) {
            --teamLimit;
            calls -= team.errand ? 2 : 0;
        } else {
            ++m_teams;
            m_working += team.dexterity + team.capacity;
            // A scout looks at nearly every step.
            calls -= team.members == 1 ? 2 - callsPerTeam : 0;
        }
    }
    m_slots = std::max(std::min(teamLimit, std::max(static_cast<int>(calls / callsPerTeam), 1)), 0);
}

int Roster::mostCapacity(int dexterity) const
{
    const int recruitsLeft = m_recruits - thievesFor(dexterity - m_idle.dexterity);
    return recruitsLeft < 0 ? -1 : m_idle.capacity + recruitsLeft * skillPoints;
}

Roster::Muster Roster::muster(Skills skills) const
{
    Muster muster;
    const auto draw = [&](const std::vector<Free>& pool, const int& lacking) {
        for (auto thief = pool.begin(); thief != pool.end() && lacking > 0; ++thief) {
            muster.members.push_back(thief->id);
            skills.dexterity -= thief->dexterity;
            skills.capacity -= skillPoints - thief->dexterity;
        }
    };
    draw(m_crackers, skills.dexterity);
    draw(m_carriers, skills.capacity);
    muster.training.assign(thievesFor(skills.dexterity), skillPoints);
    muster.training.resize(std::min<std::size_t>(muster.training.size() + thievesFor(skills.capacity), m_recruits));
    return muster;
}

} // namespace beetledeck::heist
