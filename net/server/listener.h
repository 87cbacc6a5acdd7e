#pragma once

#include "net/clock.h"
#include "net/server/tcp_acceptor.h"
#include "net/wire/server_protocol.h"

namespace beetledeck::net {

class Listener;

/// A client that leaves more output than this unread is disconnected.
inline constexpr qint64 largestUnreadOutput = 16 << 20;
/// Connections that have not logged in are counted apart from the teams', so that neither kind locks the other out.
inline constexpr int mostPendingLogins = 512;
inline constexpr int mostConnectionsOfTeam = 32;
inline constexpr Seconds longestLogin{60};

/// Runs the server protocol on one client's TCP connection, and deletes itself once that is closed.
/// A client that closes its sending side still gets the replies to all that it has sent.
class Peer : public QObject {
    Q_OBJECT

public:
    /// Empty until the client has logged in.
    std::optional<int> team() const { return m_team; }
    /// The client's IP address.
    const QString& address() const { return m_address; }
    /// While the client waits for the next turn, its further lines stay unread.
    bool isWaiting() const { return m_protocol.isWaiting(); }

signals:
    void closed();

private:
    friend class Listener;

    Peer(Connection* connection, Listener& listener, Clock& clock);
    void write(const std::string& text);
    void read();
    void readSoon();
    void close();

    Connection* m_connection;
    QString m_address;
    std::optional<int> m_team;
    bool m_closed = false;
    bool m_readDue = false;
    std::unique_ptr<Alarm> m_deadline; ///< first for the login, and after close() for sending the last replies
    ServerProtocol m_protocol;
};

/// Accepts connections on a TCP port, and serves each through a Peer.
class Listener : public TcpAcceptor {
    Q_OBJECT

public:
    /// Says which team a login and password belong to.
    using Authenticator = std::function<std::optional<int>(const QString& login, const QString& password)>;
    /// Called for each client that logs in.
    using BackendFactory = std::function<ServerProtocol::Backend(Peer&)>;

    Listener(Authenticator authenticate, BackendFactory makeBackend, Clock& clock);

    /// While it is not open, it keeps the port but closes every connection.
    void setOpen(bool open);
    /// Closes every connection on which that team has logged in.
    void disconnectTeam(int team);
    /// Tells every waiting client that the next turn has begun.
    void endWaits();
    /// The open connections that have logged in.
    const std::vector<Peer*>& peers() const { return m_loggedIn; }

signals:
    /// `login` is what the client sent, which may be a password typed too early.
    void loginRefused(const QString& login, const QString& address);
    /// Connections cannot be accepted, as when the descriptors have run out. The listener keeps trying, and does not
    /// emit this again until a client has logged in.
    void overloaded(const QString& reason);

private:
    friend class Peer;

    void addPeer(Connection* connection);
    void closeOnePendingLogin();
    std::optional<ServerProtocol::Backend> logIn(Peer& peer, const std::string& login, const std::string& password);

    Authenticator m_authenticate;
    BackendFactory m_makeBackend;
    Clock& m_clock;
    bool m_reportedOverload = false;
    bool m_open = true;
    std::vector<Peer*> m_pendingLogins;
    std::vector<Peer*> m_loggedIn;
};

} // namespace beetledeck::net
