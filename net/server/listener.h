#pragma once

#include "net/clock.h"
#include "net/wire/line_reader.h"

#include <QObject>

namespace beetledeck::net {

class Connection;
class TcpAcceptor;

inline constexpr std::size_t longestCommandLine = 1U << 20U;
inline constexpr qint64 largestUnreadOutput = 16 << 20;
/// Those that have not logged in yet. They are counted apart from the teams', so that neither locks the other out.
inline constexpr int mostStrangers = 512;
inline constexpr int mostConnectionsOfTeam = 32;
inline constexpr Seconds longestLogin{60};

/// Says which team a login and password belong to.
using Authenticator = std::function<std::optional<int>(const QString& login, const QString& password)>;

/// A client's connection, as the server sees it. Deletes itself once closed.
/// A client that closes its sending side still gets the replies to all that it has sent.
class Peer : public QObject {
    Q_OBJECT

public:
    Peer(Connection* connection, Authenticator authenticate, Clock& clock, QObject* parent);
    ~Peer() override;

    /// Empty until the client has logged in.
    std::optional<int> team() const { return m_team; }
    /// The client's IP address.
    const QString& address() const { return m_address; }
    void write(const std::string& text);
    /// A held connection's further lines stay unread.
    void hold() { m_held = true; }
    void resume();
    bool held() const { return m_held; }
    void close();
    /// While replies are owed, the end of the client's input does not close the connection.
    void setOwesReplies(bool owes);

signals:
    void admitted();
    /// With what was given as the login, which may be a password typed too early.
    void refused(const QString& login);
    /// A line from a logged-in client; never empty.
    void lineRead(const std::string& line);
    void closed();

private:
    void receive();
    void read();
    void readSoon();
    void logIn(const std::string& line);

    Connection* m_connection;
    QString m_address;
    Authenticator m_authenticate;
    LineReader m_reader{longestCommandLine};
    std::optional<QString> m_login;
    std::optional<int> m_team;
    bool m_held = false;
    bool m_closed = false;
    bool m_owesReplies = false;
    bool m_readDue = false;
    std::unique_ptr<Alarm> m_deadline;
};

/// Accepts connections and takes them through the login.
class Listener : public QObject {
    Q_OBJECT

public:
    Listener(Authenticator authenticate, Clock& clock);

    /// Port 0 picks a free one. On failure, see errorString().
    bool listen(const QString& address, quint16 port);
    QString errorString() const;
    quint16 port() const;
    /// While shut, the port stays ours, but every connection is closed.
    void setOpen(bool open);
    /// The open connections that have logged in.
    std::vector<Peer*> peers() const { return m_admitted; }

signals:
    void admitted(beetledeck::net::Peer* peer);
    void refused(const QString& login, const QString& address);
    /// Connections cannot be accepted, as when the descriptors have run out. Once for a spell; it keeps trying.
    void overwhelmed(const QString& reason);

private:
    void greet(Connection* connection);
    void evictStranger();
    void admit(Peer* peer);

    TcpAcceptor* m_acceptor;
    Authenticator m_authenticate;
    Clock& m_clock;
    bool m_overwhelmed = false;
    bool m_open = true;
    std::vector<Peer*> m_strangers;
    std::vector<Peer*> m_admitted;
};

} // namespace beetledeck::net
