#pragma once

#include "client/model/config.h"
#include "net/server/listener.h"

#include <deque>

namespace beetledeck {

/// Lets a team's own bots drive a client. To them it is the contest's server: same login, same protocol.
/// It answers WAIT and malformed lines itself, so they cost no call upstream.
class Relay : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(const Reply&)>;

    /// The client, as the relay needs it.
    struct Upstream {
        /// `answer` is called exactly once, maybe at once.
        std::function<void(const Command&, Answer answer)> forward;
        std::function<int()> callsLeft;
        std::function<net::Seconds()> timeLeft;
    };

    /// Listens at once. Throws BadInput.
    Relay(const ClientConfig& config, Upstream upstream, net::Clock& clock);

    quint16 port() const { return m_listener.port(); }
    /// Ends every bot's wait.
    void beginTurn(int elapsed);
    /// Told of every exchange upstream. A look of the client's own that nothing has outdated answers a bot's same query
    /// once, which spares it a round trip.
    void overhear(const Exchange& exchange);
    /// No bot has played for the set number of turns, or none ever, and none has just spoken.
    bool botsAreQuiet() const;
    /// Since a bot last sent a line.
    int quietTurns() const { return m_silentTurns; }
    bool hasBot() const { return !m_bots.empty(); }
    /// A bot is connected and has not yet asked for the next turn.
    bool botIsThinking() const;

signals:
    /// A bot has spoken, begun to wait, or gone.
    void botsChanged();
    /// A line that the relay has answered itself.
    void answered(const QString& line, const QString& answer);

private:
    /// Replies leave in the order of the commands, whoever gives them.
    struct BotLink {
        std::deque<std::shared_ptr<std::optional<std::string>>> replies;
        bool waits = false;
        bool hasPlayed = false;
    };

    void serve(net::Peer& peer, const std::string& line);
    void forward(net::Peer& peer, const Command& command);
    void answer(net::Peer& peer, const std::string& line, const std::string& text);
    void park(net::Peer& peer, const std::string& line, const std::string& notice);
    std::function<void(std::string)> promise(net::Peer& peer);
    void flush(net::Peer& peer);

    net::Vocabulary m_vocabulary;
    Upstream m_upstream;
    int m_takeoverTurns;
    int m_quietTurns;
    int m_silentTurns = 0;
    bool m_heard = false;
    bool m_everHeard = false;
    bool m_played = false;
    /// A bot has come and gone without an action or a WAIT, so looks alone no longer keep the pilot out.
    bool m_distrustsQueries = false;
    bool m_warned = false;
    std::vector<Exchange> m_freshQueries;
    bool m_acted = false; ///< in this turn, by anyone
    std::map<net::Peer*, BotLink> m_bots;
    net::Listener m_listener;
};

} // namespace beetledeck
