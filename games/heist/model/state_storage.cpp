#include "games/heist/model/state.h"

#include <algorithm>

namespace beetledeck::heist {

void State::archive(StateArchive& archive)
{
    archive(m_turn, m_score, m_due, m_city, m_explored, m_banks, m_recruits, m_thieves, m_teams, m_teamLimit,
            m_scoreTurn, m_income);
    if (!archive.reads())
        return;
    m_bankIndex.clear();
    for (const Bank& bank : m_banks)
        m_bankIndex.emplace(bank.cell, m_bankIndex.size());
}

qint64 State::layout() const
{
    return layoutOf<State, Bank, Team, Thief>(1);
}

bool State::isContradictedBy(const Exchange& query) const
{
    if (query.command.is(verb::describeCity))
        return m_city && readCity(query.reply) != *m_city;
    if (query.command.is(verb::getScore))
        return net::readCount(query.reply) < m_score;
    if (!query.command.is(verb::listThieves))
        return false;
    // A thief never leaves, and never changes.
    const auto isKnown = [&](const ThiefReport& report) {
        return m_thieves.contains(report.id) && m_thieves.at(report.id).dexterity == report.dexterity;
    };
    return std::ranges::count_if(readThieves(query.reply), isKnown) < std::ssize(m_thieves);
}

} // namespace beetledeck::heist
