#include "games/common/state_archive.h"
#include "games/heist/model/state.h"

#include <algorithm>

namespace beetledeck::heist {

void State::archive(StateArchive& archive)
{
    archive.field("turn", m_turn);
    archive.field("score", m_score);
    archive.field("due", m_due);
    archive.field("city", m_city);
    archive.field("explored", m_explored);
    archive.field("banks", m_banks);
    archive.field("census", m_priors);
    archive.field("recruits", m_recruits);
    archive.field("thieves", m_thieves);
    archive.field("newestThieves", m_newestThieves);
    archive.field("trainingTurn", m_trainingTurn);
    archive.field("teams", m_teams);
    archive.field("jobs", m_jobs);
    archive.field("log", m_log);
    archive.field("teamLimit", m_teamLimit);
    archive.field("scoreTurn", m_scoreTurn);
    archive.field("income", m_income);
    if (!archive.reads())
        return;
    m_bankIndex.clear();
    for (const Bank& bank : m_banks)
        m_bankIndex.emplace(bank.cell, m_bankIndex.size());
}

bool State::isContradictedBy(const Exchange& query) const
{
    if (query.command.is(verb::describeCity))
        return m_city && readCity(query.reply) != *m_city;
    if (query.command.is(verb::getScore))
        return net::readAmount(net::lineAt(query.reply, 0)) < m_score;
    if (!query.command.is(verb::listThieves))
        return false;
    // A thief never leaves, and never changes. But a server that is restarted loses the turn that was under way.
    std::map<ThiefId, int> reported;
    for (const ThiefReport& report : readThieves(query.reply))
        reported[report.id] = report.dexterity;
    return std::ranges::any_of(m_thieves, [&](const auto& entry) {
        const auto& [id, thief] = entry;
        return !m_newestThieves.contains(id) && (!reported.contains(id) || reported.at(id) != thief.dexterity);
    });
}

} // namespace beetledeck::heist
