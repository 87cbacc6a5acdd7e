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
    archive.field("recruits", m_recruits);
    archive.field("thieves", m_thieves);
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
    // A thief never leaves, and never changes.
    const auto isKnown = [&](const ThiefReport& report) {
        return m_thieves.contains(report.id) && m_thieves.at(report.id).dexterity == report.dexterity;
    };
    return std::ranges::count_if(readThieves(query.reply), isKnown) < std::ssize(m_thieves);
}

} // namespace beetledeck::heist
