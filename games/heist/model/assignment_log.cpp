#include "games/heist/model/assignment_log.h"

#include "games/heist/model/plans.h"
#include "games/heist/model/protocol.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::heist {

void AssignmentLog::note(const Assignment& assignment, Event event, TeamId team)
{
    for (const Assignment::Source& source : assignment.sources)
        add({source, assignment.kind, assignment.results, event, team});
}

void AssignmentLog::noteStep(const Team& team, Cell cell, int turn, Event event)
{
    add({.source = {turn, teamCommand(verb::moveTeam, team.id, cell).text()},
         .results = {.delivered = team.loot},
         .event = event});
}

std::optional<OrderResult> AssignmentLog::resultOf(const Command& command, int turn) const
{
    const auto entry = std::ranges::find(m_entries, Assignment::Source{turn, command.text()}, &Entry::source);
    if (entry == m_entries.end())
        return std::nullopt;
    const Assignment::Results& results = entry->results;
    switch (entry->event) {
    case Event::Dropped: return OrderResult{true, QObject::tr("called off")};
    case Event::TeamMade: return OrderResult{true, QObject::tr("team %1 has set out").arg(entry->team.value)};
    case Event::Delivered: return OrderResult{true, QObject::tr("has brought %L1 home so far").arg(results.delivered)};
    case Event::Banked: return OrderResult{true, QObject::tr("brought %L1 home").arg(results.delivered)};
    case Event::BankFound: return OrderResult{true, QObject::tr("found a bank")};
    case Event::Done: break;
    }
    if (entry->kind == Assignment::Kind::Explore)
        return OrderResult{true, QObject::tr("found %n bank(s), took %L1", nullptr, results.found).arg(results.taken)};
    if (results.taken > 0)
        return OrderResult{true, QObject::tr("brought %L1 home").arg(results.taken)};
    if (results.tooSecure)
        return OrderResult{false, QObject::tr("the team has too little dexterity")};
    if (results.robbed)
        return OrderResult{false, QObject::tr("took nothing")};
    return entry->kind == Assignment::Kind::Raid ? OrderResult{false, QObject::tr("there was no bank")}
                                                 : OrderResult{true, QObject::tr("arrived")};
}

bool AssignmentLog::wasCalledOff(int subject) const
{
    return std::ranges::any_of(m_entries, [&](const Entry& entry) {
        return entry.event == Event::Dropped && subjectOf(entry.source) == subject;
    });
}

void AssignmentLog::add(Entry entry)
{
    constexpr std::size_t entriesKept = 200;
    if (std::ranges::count(m_entries, entry.source, &Entry::source) > 0)
        return;
    if (m_entries.size() >= entriesKept)
        m_entries.erase(m_entries.begin());
    m_entries.push_back(std::move(entry));
}

} // namespace beetledeck::heist
