#pragma once

#include "client/model/config.h"
#include "net/server/listener.h"

#include <set>

namespace beetledeck {

/// Lets a team's own bots drive a client. To them it is the contest's server, with the same login and protocol. It
/// answers WAIT, TURNS_LEFT and malformed lines itself, so they cost no call upstream.
class Relay : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(const Reply&)>;

    /// What the relay needs from the client.
    struct Upstream {
        /// `answer` is called exactly once, maybe at once.
        std::function<void(const Command&, Answer answer)> forward;
        std::function<int()> callsLeft;
        std::function<net::Seconds()> timeLeft;
        /// Empty if the end of the game is not known.
        std::function<std::optional<int>()> turnsLeft;
    };

    /// Listens at once. Throws BadInput.
    Relay(const ClientConfig& config, Upstream upstream, net::Clock& clock);

    quint16 port() const { return m_listener.port(); }
    /// Ends every bot's wait.
    void beginTurn(int elapsed);
    /// Takes note of an exchange with the server. If a bot sends a query that the client has already made in this turn,
    /// and nobody has acted since, it gets the client's reply, which saves a round trip. Each reply is reused only
    /// once.
    void noteExchange(const Exchange& exchange);
    /// True if no bot has sent an action or WAIT for the takeover number of turns, or ever, and no connected bot has
    /// sent a query within that many turns either.
    bool botsAreQuiet() const;
    /// This turn does not count as a quiet one.
    void notePlay();
    /// Closes every bot's connection.
    void dropBots();
    /// The turns since a bot last sent a line.
    int silentTurns() const { return m_silentTurns; }
    bool hasBot() const { return !m_listener.peers().empty(); }
    /// A bot is connected and has not yet asked for the next turn.
    bool botIsThinking() const;

signals:
    /// A bot has begun to wait, got a reused reply, or disconnected.
    void botsChanged();
    /// A line that the relay has answered itself.
    void answered(const QString& line, const QString& answer);

private:
    net::ServerProtocol::Backend addBot(net::Peer& peer);
    int countCall(const net::Peer& peer, const std::optional<Command>& command);
    void forward(const Command& command, const net::ServerProtocol::Respond& respond);

    net::Vocabulary m_vocabulary;
    Upstream m_upstream;
    int m_takeoverTurns;
    int m_quietTurns; ///< since a bot last sent an action or WAIT
    int m_silentTurns = 0;
    bool m_gotLine = false;
    bool m_everGotLine = false;
    bool m_played = false;
    /// The last bot left without sending an action or WAIT, so queries alone no longer keep the pilot from standing in.
    bool m_ignoresQueries = false;
    int m_excessCalls = 0; ///< the calls refused in this turn because of the limit
    std::vector<Exchange> m_freshQueries;
    bool m_acted = false; ///< whether anyone has sent an action in this turn
    std::set<const net::Peer*> m_botsThatPlayed;
    net::Listener m_listener;
};

} // namespace beetledeck
