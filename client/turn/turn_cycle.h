#pragma once

#include "client/turn/turn_clock.h"

namespace beetledeck {

/// Where a client stands in the turn, and what there is still time for. It sends nothing and reads no clock.
///
///     Offline --join--> Acting --wait--> Waiting <--rest-- Reopened
///                         ^                 |  +---reopen----^  |
///                         +---release, or a refused WAIT--------+          lose: from any phase to Offline
///
/// Its times are those at which replies arrive here, so a command must leave a round trip before the turn's end.
class TurnCycle {
public:
    enum class Phase {
        Offline,
        Acting,   ///< the main connection carries queries and orders
        Waiting,  ///< WAIT is on its way, or the server holds us
        Reopened, ///< still waiting, but there is more to say, over the second connection
    };

    explicit TurnCycle(net::Seconds turnLength) : m_clock(turnLength) {}

    /// Returns the turns that ended while the client was offline.
    int join(net::Time now);
    void lose() { m_phase = Phase::Offline; }
    void wait() { m_phase = Phase::Waiting; }
    /// The server said how long the wait will be.
    void park(net::Time end);
    /// False once the server has refused so many in a row that the connection is of no use.
    bool retryWait();
    void reopen(net::Time now);
    void rest() { m_phase = Phase::Waiting; }
    void release(net::Time now);

    /// For practice, where we know what the server does.
    void setPace(net::Time now, net::Seconds turnLength, bool paused);
    void setRoundTrip(net::Seconds roundTrip) { m_roundTrip = roundTrip; }

    Phase phase() const { return m_phase; }
    bool waits() const { return m_phase == Phase::Waiting || m_phase == Phase::Reopened; }
    bool paused() const { return m_paused; }
    /// The link came up in this very turn.
    bool justJoined() const { return m_justJoined; }
    const TurnClock& clock() const { return m_clock; }
    net::Seconds roundTrip() const { return m_roundTrip; }

    /// No more orders are asked for after this. A paused turn has none.
    net::Time deadline() const { return m_paused ? net::Time::max() : m_deadline; }
    bool overdue(net::Time now) const { return now >= deadline(); }
    /// Until this time, the pilot and WAIT are held back for a bot that is thinking.
    net::Time botsDeadline() const;
    /// WAIT is sent at this time, even if the pilot is still thinking.
    net::Time pilotsLimit(net::Time now) const;
    /// The round trip is so long that the next turn's queries are worth sending right behind WAIT.
    bool isLinkSlow() const;
    /// False if the replies to what is sent now would come too late to act on, so that WAIT must travel behind it.
    bool canAwaitReplies(net::Time now) const { return !isLinkSlow() || !overdue(now + m_roundTrip); }

private:
    /// The part of a turn in which a command that is sent still arrives in time.
    net::Seconds usableLength() const;
    /// Moves the deadline so that there is a moment to act, even if the turn's end is near or only guessed.
    void allowAMoment(net::Time now);

    TurnClock m_clock;
    Phase m_phase = Phase::Offline;
    net::Time m_deadline;
    net::Seconds m_roundTrip{0};
    int m_refusedWaits = 0;
    bool m_everJoined = false;
    bool m_justJoined = false;
    bool m_paused = false;
};

} // namespace beetledeck
