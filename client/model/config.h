#pragma once

#include "games/common/dispatcher.h"
#include "games/common/task.h"
#include "net/client/session.h"
#include "storage/journal/journal_files.h"
#include "storage/profile/profile.h"

namespace beetledeck {

struct RelayConfig {
    QString address = "127.0.0.1";
    quint16 port = 0;
    int takeoverTurns = defaultTakeoverTurns;
};

/// What the Bot panel sets.
struct BotChoices {
    QString command; ///< started whenever the client enters External; may be empty
    bool watchesFile = true;
    bool pilotStandsIn = true;
    bool secondOpinion = false;
    bool holdsWorld = false; ///< for practice: no turn ends before the bot waits

    friend bool operator==(const BotChoices&, const BotChoices&) = default;
};

struct ClientConfig {
    ServerKind kind;
    Endpoint endpoint;
    Settings settings; ///< the pilot's
    QString archives;
    Mode mode = Mode::Autopilot;
    bool resumesMode = false; ///< the journal's last mode outranks `mode`
    int operatorReserve = 0;  ///< calls a turn that the pilot may not use
    std::optional<int> turns;
    std::optional<net::Time> contestEnd;
    std::optional<int> contestTurns; ///< the server's own count, after which it closes
    std::uint64_t seed = 1;
    QString journal;             ///< its path; empty for none
    bool isNewWorld = false;     ///< any journal there is known to be of another
    qint64 mostJournalBytes = 0; ///< a larger journal is retired, and play goes on in a new one; 0 for no limit
    RelayConfig relay;
    BotChoices bot;
};

/// Without a journal, and with no calls kept for an operator.
ClientConfig clientConfigOf(const Profile& profile, const ServerProfile& server, const net::Clock& clock);

} // namespace beetledeck
