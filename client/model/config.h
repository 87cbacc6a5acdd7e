#pragma once

#include "games/common/dispatcher.h"
#include "games/common/task.h"
#include "net/client/reconnecting_connection.h"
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
    bool holdsWorld = false; ///< in practice, a turn does not end until the bot has sent WAIT

    friend bool operator==(const BotChoices&, const BotChoices&) = default;
};

struct ClientConfig {
    ServerKind kind;
    Endpoint endpoint;
    Settings settings; ///< the pilot's
    QString archives;
    Mode mode = Mode::Autopilot;
    bool resumesMode = false; ///< start in the journal's last mode, if any, instead of `mode`
    int operatorReserve = 0;  ///< calls a turn that the pilot may not use
    std::optional<int> turns;
    std::optional<net::Time> contestEnd;
    std::optional<int> contestTurns; ///< the server closes after this many turns
    std::uint64_t seed = 1;
    QString journal;             ///< its path; empty for none
    bool isNewWorld = false;     ///< a journal at that path is known to be of another world
    qint64 mostJournalBytes = 0; ///< past this size, a new journal file is started; 0 for no limit
    RelayConfig relay;
    BotChoices bot;
    /// Without a pilot there is no Assist or Autopilot, no plan, and no stand-in or second opinion for a bot.
    bool hasPilot = true;
};

/// The config of a client of `server`, with a random seed and no calls reserved for the operator.
/// Its journal is in `stateDir`; if that is empty, it has no journal.
ClientConfig clientConfigOf(const Profile& profile, const ServerProfile& server, const net::Clock& clock,
                            const QString& stateDir = {});

} // namespace beetledeck
