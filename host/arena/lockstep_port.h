#pragma once

#include "net/client/session.h"

#include <list>

namespace beetledeck::arena {

/// A loopback server for one team, which answers only when it is asked to, on the caller's thread. Unlike net::Listener
/// it needs no event loop, so that a match can move one team at a time.
class LockstepPort {
public:
    /// Gives the text that answers a line, and sets `waits` if the connection must now wait for the next turn.
    using Answerer = std::function<std::string(const std::string& line, bool& waits)>;

    /// Takes a free port and makes up a password. Throws std::runtime_error.
    LockstepPort(const QString& login, Answerer answer);

    const Endpoint& endpoint() const { return m_endpoint; }
    /// Ends the waiting of every connection.
    void beginTurn();
    /// Answers what has come, waiting up to that long for something to. False if nothing came. Throws
    /// std::runtime_error if we lack the means to take a connection.
    bool serve(std::chrono::milliseconds patience);

    bool hasLoggedIn() const { return m_hasLoggedIn; }
    bool isConnected() const { return !m_links.empty(); }
    /// A connection has begun to wait in this turn.
    bool hasWaited() const { return m_hasWaited; }
    /// A connection that waited in the last turn has not done so in this one.
    bool expectsWait() const;

private:
    class Socket {
    public:
        explicit Socket(int descriptor) : m_descriptor(descriptor) {}
        ~Socket();
        Q_DISABLE_COPY_MOVE(Socket)
        int descriptor() const { return m_descriptor; }

    private:
        int m_descriptor;
    };
    struct Link {
        explicit Link(int descriptor);

        Socket socket;
        net::LineReader reader;
        std::string unsent = "LOGIN\n";
        std::optional<std::string> login;
        bool admitted = false;
        bool held = false;
        bool expected = false;
        bool inputEnded = false; ///< what has been read is still answered
        bool dismissed = false;  ///< nothing more is answered
    };

    void accept();
    static void receive(Link& link);
    void answer(Link& link);
    void logIn(Link& link, const std::string& line);
    /// False once the link is done with.
    static bool send(Link& link);
    void answerAll();

    Socket m_listener;
    Endpoint m_endpoint;
    Answerer m_answer;
    std::list<Link> m_links;
    bool m_hasLoggedIn = false;
    bool m_hasWaited = false;
};

} // namespace beetledeck::arena
