#include "games/roundup/model/catch_log.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::roundup {

void CatchLog::note(const Entry& entry)
{
    constexpr int turnsKept = 110;
    std::erase_if(m_entries,
                  [&](const Entry& old) { return old.turn >= entry.turn || old.turn <= entry.turn - turnsKept; });
    m_entries.push_back(entry);
}

std::optional<OrderResult> CatchLog::resultOf(const Command& command, int turn) const
{
    auto entry = std::ranges::lower_bound(m_entries, turn, {}, &Entry::turn);
    // Only a funnel may begin later than it was ordered, having waited for its cage.
    if (entry == m_entries.end() || (entry->turn != turn && !command.is(verb::funnel)))
        return std::nullopt;
    if (!command.is(verb::cage) && !command.is(verb::funnel)) {
        if (!toOperation(command))
            return std::nullopt;
        return OrderResult{entry->caught > 0, QObject::tr("that move caught %1").arg(entry->caught)};
    }
    const Cave cave(command.arguments[0]);
    if (command.is(verb::funnel))
        entry = std::ranges::find(entry, m_entries.end(), cave, &Entry::cage);
    int caught = 0;
    int moves = 0;
    for (; entry != m_entries.end() && entry->cage == cave; ++entry, ++moves)
        caught += entry->caught;
    // A result is reported only once, so if the cage is still in the cave we wait for this many moves.
    constexpr int movesToJudge = 10;
    if (entry == m_entries.end() ? moves < movesToJudge : moves == 0)
        return std::nullopt;
    return OrderResult{caught > 0, QObject::tr("caught %1 in %n turn(s)", nullptr, moves).arg(caught)};
}

} // namespace beetledeck::roundup
