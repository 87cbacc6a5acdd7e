#pragma once

#include "client/link/call_queue.h"
#include "net/client/call_budget.h"
#include "net/client/reconnecting_connection.h"

namespace beetledeck {

/// Replies on two connections may overtake each other by this much.
inline constexpr net::Seconds linkSkew{0.05};

/// A client's connections, the calls that are open on them and the budget that they share.
///
/// A connection parked in WAIT cannot send, so whatever is wanted after that goes over a second one.
class LinkPair : public QObject {
    Q_OBJECT

public:
    enum class Lane { Main, Side };

    LinkPair(Endpoint endpoint, net::CallBudget budget, net::Clock& clock);

    net::ReconnectingConnection& main() const { return *m_main.connection; }
    const net::CallBudget& budget() const { return m_budget; }
    bool usable(Lane lane) const { return link(lane).connection && link(lane).connection->usable(); }
    /// Calls of this turn await their replies; WAIT and the calls behind it do not count.
    bool awaitsReplies(Lane lane) const;
    bool awaitsReplyFor(Origin origin) const;
    bool awaitsQueries() const;
    bool awaitsWait() const;
    /// The second connection is not tried again before the next turn.
    bool sideFailed() const { return m_sideFailed; }

    void openSide();
    void closeSide();
    void send(Lane lane, Call call);
    /// Sends it behind WAIT, so that the server carries it out as the next turn begins, and counts it there.
    void sendForNextTurn(Call call);
    /// `exact` if the server has just announced the turn. All its calls are then counted, so a refusal shows the real
    /// limit.
    void beginTurn(bool exact);
    /// Counts the calls that an earlier process made in this turn.
    void resumeTurn(int calls);

signals:
    /// Once for each call, whether or not a reply came: a lost one has the code replyLost.
    void answered(const beetledeck::Call& call, const beetledeck::Reply& reply);
    /// The last reply that was due on a connection is in, or the second connection has come or gone.
    void freed();
    /// Replies were lost with the second connection.
    void sideDropped();
    void sideLost(const QString& reason);
    /// The main connection is lost. Its open calls have been answered with replyLost by now.
    void lost(const QString& reason);

private:
    struct Link {
        std::unique_ptr<net::ReconnectingConnection> connection;
        std::deque<Call> open;
    };

    const Link& link(Lane lane) const { return lane == Lane::Main ? m_main : m_side; }
    void makeConnection(Link& link);
    void takeReply(Link& link, const Reply& reply);
    void forgetOpenCalls(Link& link);

    Endpoint m_endpoint;
    net::Clock& m_clock;
    net::CallBudget m_budget;
    Link m_main;
    Link m_side;
    std::vector<net::Time> m_sideAnswers;
    std::optional<int> m_granted; ///< in this turn, if it was followed from its start
    bool m_sideFailed = false;
};

} // namespace beetledeck
