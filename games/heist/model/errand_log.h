#pragma once

#include "games/common/exchange.h"
#include "games/heist/model/gang.h"

namespace beetledeck::heist {

/// What the latest directives, and the steps that led to something, came to.
class ErrandLog {
public:
    /// The numbers are stored in snapshots.
    enum class Event { Done = 0, Dropped = 1, Delivered = 2, TeamMade = 3, Banked = 4, BankFound = 5 };

    /// Only the first thing that is told of a directive is kept.
    void note(const Errand& errand, Event event, TeamId team = {});
    /// The step that was accepted in that turn takes the team to `cell`.
    void noteStep(const Team& team, Cell cell, int turn, Event event);
    std::optional<OrderResult> resultOf(const Command& command, int turn) const;

    void archive(auto& archive) { archive.field("entries", m_entries); }

private:
    struct Entry {
        Errand::Source source;
        Errand::Kind kind = Errand::Kind::Go;
        Errand::Tally tally;
        Event event = Event::Done;
        TeamId team;

        void archive(auto& archive)
        {
            archive.field("source", source).field("kind", kind).field("tally", tally);
            archive.field("event", event).field("team", team);
        }
    };

    void add(Entry entry);

    std::vector<Entry> m_entries;
};

} // namespace beetledeck::heist
