#include "games/heist/model/jobs.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::heist {

ThiefPool::ThiefPool(const Thieves& thieves, int recruits) : m_recruits(recruits)
{
    for (const auto& [id, thief] : thieves) {
        if (!thief.team)
            m_free.push_back({id, thief.dexterity});
    }
    std::ranges::stable_sort(m_free, std::greater(), &FreeThief::dexterity);
}

Lineup ThiefPool::lineUp(Skills skills) const
{
    Lineup lineup;
    const auto take = [&](const FreeThief& member) {
        lineup.members.push_back(member.id);
        skills.dexterity -= member.dexterity;
        skills.capacity -= skillPoints - member.dexterity;
    };
    const bool anyoneWillDo = skills.points() == 0;
    auto first = m_free.begin();
    auto last = m_free.end();
    while (skills.dexterity > 0 && first != last && first->dexterity > 0)
        take(*first++);
    while (skills.capacity > 0 && first != last && (last - 1)->dexterity < skillPoints)
        take(*--last);
    lineup.training.assign(thievesFor(skills.dexterity), skillPoints);
    lineup.training.resize(lineup.training.size() + thievesFor(skills.capacity));
    if (anyoneWillDo && m_free.empty())
        lineup.training.push_back(0);
    else if (anyoneWillDo)
        take(m_free.back());
    return lineup;
}

int ThiefPool::lacking(Skills skills) const
{
    return std::max(static_cast<int>(lineUp(skills).training.size()) - m_recruits, 0);
}

int scoutsFor(Area area, int hands)
{
    constexpr int cellsPerScout = 30;
    constexpr int mostScouts = 8;
    return static_cast<int>(std::clamp<std::int64_t>(area.size() / cellsPerScout, 1, std::clamp(hands, 1, mostScouts)));
}

std::vector<Job> readJobs(const Command& directive, const KnownCity& world)
{
    Job job{.assignment = readAssignment(directive, world)};
    job.assignment.disbands = true;
    if (directive.is(verb::scouts)) {
        const int count = directive.arguments[0];
        if (count < 1 || count > mostWaitingJobs)
            throw refusal(Error::BadSkills);
        return std::vector(count, job);
    }
    job.skills = {directive.arguments[0], directive.arguments[1]};
    if (job.skills.dexterity < 0 || job.skills.dexterity > highestSecurity || job.skills.capacity < 1 ||
        job.skills.capacity > largestJobCapacity)
        throw refusal(Error::BadSkills);
    return {job};
}

Orders jobOrders(const Job& job, const ThiefPool& pool, bool hasSlot)
{
    const Lineup lineup = pool.lineUp(job.skills);
    const QString reason = job.assignment.kind == Assignment::Kind::Explore
                               ? QObject::tr("For a scout")
                               : QObject::tr("For a tour of %n bank(s)", nullptr, job.assignment.stops.size());
    Orders orders;
    for (const int dexterity : lineup.training) {
        if (std::ssize(orders) < pool.recruits())
            orders.push_back({trainRecruit(dexterity), reason});
    }
    if (lineup.training.empty() && hasSlot)
        orders.push_back({makeTeam(lineup.members), reason});
    return orders;
}

} // namespace beetledeck::heist
