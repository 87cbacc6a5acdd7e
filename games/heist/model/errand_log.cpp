#include "games/heist/model/errand_log.h"

#include "games/heist/model/protocol.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::heist {

void ErrandLog::note(const Errand& errand, Event event, TeamId team)
{
    for (const Errand::Source& source : errand.sources)
        add({source, errand.kind, errand.tally, event, team});
}

void ErrandLog::noteStep(const Team& team, Cell cell, int turn, Event event)
{
    add({.source = {turn, teamCommand(verb::moveTeam, team.id, cell).text()},
         .tally = {.delivered = team.loot},
         .event = event});
}

std::optional<OrderResult> ErrandLog::resultOf(const Command& command, int turn) const
{
    const auto entry = std::ranges::find(m_entries, Errand::Source{turn, command.text()}, &Entry::source);
    if (entry == m_entries.end())
        return std::nullopt;
    const Errand::Tally& tally = entry->tally;
    switch (entry->event) {
    case Event::Dropped: return OrderResult{true, QObject::tr("called off")};
    case Event::TeamMade: return OrderResult{true, QObject::tr("team %1 has set out").arg(entry->team.value)};
    case Event::Delivered: return OrderResult{true, QObject::tr("has brought %L1 home so far").arg(tally.delivered)};
    case Event::Banked: return OrderResult{true, QObject::tr("brought %L1 home").arg(tally.delivered)};
    case Event::BankFound: return OrderResult{true, QObject::tr("found a bank")};
    case Event::Done: break;
    }
    if (entry->kind == Errand::Kind::Explore)
        return OrderResult{true, QObject::tr("found %n bank(s), took %L1", nullptr, tally.found).arg(tally.taken)};
    if (tally.taken > 0)
        return OrderResult{true, QObject::tr("brought %L1 home").arg(tally.taken)};
    if (tally.foiled)
        return OrderResult{false, QObject::tr("the team has too little dexterity")};
    if (tally.robbed)
        return OrderResult{false, QObject::tr("took nothing")};
    return entry->kind == Errand::Kind::Raid ? OrderResult{false, QObject::tr("there was no bank")}
                                             : OrderResult{true, QObject::tr("arrived")};
}

void ErrandLog::add(Entry entry)
{
    constexpr std::size_t entriesKept = 200;
    if (std::ranges::count(m_entries, entry.source, &Entry::source) > 0)
        return;
    if (m_entries.size() >= entriesKept)
        m_entries.erase(m_entries.begin());
    m_entries.push_back(std::move(entry));
}

} // namespace beetledeck::heist
