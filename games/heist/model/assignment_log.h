#pragma once

#include "games/common/exchange.h"
#include "games/heist/model/gang.h"

namespace beetledeck::heist {

/// The results of the latest directives, and of the steps that found a bank or brought loot home.
class AssignmentLog {
public:
    /// The numbers are stored in snapshots.
    enum class Event { Done = 0, Dropped = 1, Delivered = 2, TeamMade = 3, Banked = 4, BankFound = 5 };

    /// Only the first event of each directive is kept.
    void note(const Assignment& assignment, Event event, TeamId team = {});
    /// Records the result of the step to `cell` that the server accepted in that turn.
    void noteStep(const Team& team, Cell cell, int turn, Event event);
    std::optional<OrderResult> resultOf(const Command& command, int turn) const;
    /// Tells whether the directive whose plan has this subject was called off.
    bool wasCalledOff(int subject) const;

    void archive(auto& archive) { archive.field("entries", m_entries); }

private:
    struct Entry {
        Assignment::Source source;
        Assignment::Kind kind = Assignment::Kind::Go;
        Assignment::Results results;
        Event event = Event::Done;
        TeamId team;

        void archive(auto& archive)
        {
            archive.field("source", source).field("kind", kind).field("tally", results);
            archive.field("event", event).field("team", team);
        }
    };

    void add(Entry entry);

    std::vector<Entry> m_entries;
};

} // namespace beetledeck::heist
