#pragma once

#include "net/clock.h"
#include "net/wire/line_reader.h"

#include <QObject>

class QTcpSocket;

namespace beetledeck::net {

class Door;
class Outlet;

inline constexpr std::size_t longestCommandLine = 1U << 20U;
inline constexpr qint64 largestUnreadOutput = 16 << 20;
inline constexpr int mostConnections = 512;
inline constexpr int mostConnectionsOfTeam = 32;
inline constexpr Seconds longestLogin{60};

/// Says which team a login and password belong to.
using Doorkeeper = std::function<std::optional<int>(const QString& login, const QString& password)>;

/// A client's connection, as the server sees it. Deletes itself once closed.
class Peer : public QObject {
    Q_OBJECT

public:
    Peer(QTcpSocket* socket, Doorkeeper doorkeeper, Clock& clock, QObject* parent);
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
    /// From now on, a client that closes its sending side is still answered: exhausted() comes, and no close.
    void linger();
    /// The client will say no more, and all its lines have been read.
    bool isExhausted() const { return m_exhausted; }

signals:
    void admitted();
    /// With what was given as the login, which may be a password typed too early.
    void refused(const QString& login);
    /// A line from a logged-in client; never empty.
    void lineRead(const std::string& line);
    void exhausted();
    void closed();

private:
    void read();
    void readSoon();
    void logIn(const std::string& line);

    QTcpSocket* m_socket;
    QString m_address;
    std::unique_ptr<Outlet> m_outlet; ///< if it lingers
    Doorkeeper m_doorkeeper;
    LineReader m_reader{longestCommandLine};
    std::optional<QString> m_login;
    std::optional<int> m_team;
    bool m_held = false;
    bool m_closed = false;
    bool m_exhausted = false;
    bool m_readDue = false;
    std::unique_ptr<Alarm> m_deadline;
};

/// Accepts connections and takes them through the login.
class Listener : public QObject {
    Q_OBJECT

public:
    Listener(Doorkeeper doorkeeper, Clock& clock);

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
    void greet(QTcpSocket* socket);
    void admit(Peer* peer);

    Door* m_door;
    Doorkeeper m_doorkeeper;
    Clock& m_clock;
    bool m_overwhelmed = false;
    bool m_open = true;
    std::vector<Peer*> m_strangers;
    std::vector<Peer*> m_admitted;
};

} // namespace beetledeck::net
