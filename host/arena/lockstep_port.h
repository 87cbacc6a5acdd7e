#pragma once

#include "base/endpoint.h"
#include "net/wire/server_protocol.h"
#include "platform/socket.h"

#include <list>

namespace beetledeck::arena {

/// A loopback server for one team, which answers only when it is asked to, on the caller's thread. Unlike net::Listener
/// it needs no event loop, so that a match can move one team at a time.
class LockstepPort {
public:
    /// Takes a free port and makes up a password. Throws std::runtime_error.
    LockstepPort(const QString& login, net::ServerProtocol::Backend backend);

    const Endpoint& endpoint() const { return m_endpoint; }
    /// Ends the waiting of every connection.
    void beginTurn();
    /// Waits up to `timeout` for input and answers it. Returns false if nothing came. Throws std::runtime_error if
    /// this process lacks the resources to accept a connection.
    bool serve(std::chrono::milliseconds timeout);

    bool hasLoggedIn() const { return m_hasLoggedIn; }
    bool isConnected() const { return !m_links.empty(); }
    /// A connection has begun to wait in this turn.
    bool hasWaited() const { return m_hasWaited; }
    /// A connection that waited in the last turn has not done so in this one.
    bool expectsWait() const;

private:
    struct Link {
        Link(Socket accepted, net::ServerProtocol::LogIn logIn);
        /// Nothing more will be answered. Lines that came before the end of the input still are.
        bool isFinished() const { return protocol.hasEnded() || (inputEnded && !protocol.isWaiting()); }

        Socket socket;
        QByteArray unsent;
        net::ServerProtocol protocol;
        bool waitedInLastTurn = false;
        bool inputEnded = false;
    };

    void accept();
    std::optional<net::ServerProtocol::Backend> logIn(const std::string& login, const std::string& password);
    void answerAll();

    Endpoint m_endpoint;
    net::ServerProtocol::Backend m_backend;
    Socket m_listener;
    std::list<Link> m_links;
    bool m_hasLoggedIn = false;
    bool m_hasWaited = false;
};

} // namespace beetledeck::arena
