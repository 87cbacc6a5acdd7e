#pragma once

#include "base/thread_bound.h"
#include "client/model/config.h"
#include "client/model/history.h"
#include "host/server/game_server.h"
#include "storage/profile/profile.h"

#include <QTemporaryDir>

namespace beetledeck {

struct PracticeOptions {
    std::uint64_t seed = 1;
    int rivals = 3;
    QString pictures;
    /// The turn length of all servers. If it is empty, each uses its length from the contest.
    std::optional<net::Seconds> turnLength = net::Seconds(0.5);
    /// The starting modes, by server. A server that is not listed starts on autopilot.
    std::map<QString, Mode> modes;
    /// By server: changes to practiceWorldOf().
    std::map<QString, Overrides> worlds;
    /// For benchmarks: plays the turns of a whole contest day, and ends each as soon as the client waits.
    bool dayAtFullSpeed = false;
    /// The disk space for all practice journals together. Beyond it, the oldest are deleted.
    qint64 mostJournalBytes = 2'000'000'000;
    /// See Practice::setRevealing.
    bool revealing = false;
    /// By server: the Bot panel's switches that the profile does not hold.
    std::map<QString, BotChoices> bots;
};

inline constexpr int mostRivals = 100;

Settings practiceWorldOf(const ServerKind& kind);
/// Throws BadInput if that server could not start with these options.
void checkPracticeWorld(const ServerKind& kind, const PracticeOptions& options);
/// The turns in 24 hours.
int turnsInADay(const ServerKind& kind);

/// The game servers that run inside the console, each on its own thread and a free loopback port.
class Practice : public QObject {
    Q_OBJECT

public:
    /// Starts each server that the profile plays. Throws BadInput.
    Practice(const Profile& profile, PracticeOptions options, net::Clock& clock);

    /// Points a client at its embedded server.
    void redirect(ClientConfig& client) const;

    const QString& login() const { return m_account.login; }
    const PracticeOptions& options() const { return m_options; }
    net::Seconds turnLength(const ServerKind& kind) const;
    bool paused() const { return m_paused; }
    void setTurnLength(std::optional<net::Seconds> length);
    void setPaused(bool paused);
    /// Pauses or resumes one server, without telling its client.
    void setServerPaused(const QString& server, bool paused);
    /// While this is on, the server ends no turn before our team has sent WAIT.
    void setWaitsForTeam(const QString& server, bool waits);
    /// Pauses, and ends one turn on every server.
    void step();

    /// The standings after the last turn, with our team first.
    const std::vector<Standing>& standings(const QString& server) const { return m_servers.at(server).standings; }
    /// Each rival's scores.
    const std::vector<History>& rivals(const QString& server) const { return m_servers.at(server).rivals; }
    /// While this is on, each server's true state is fetched after every turn. No client or pilot receives it.
    void setRevealing(bool revealing);
    bool revealing() const { return m_revealing; }
    /// Null unless revealing.
    std::shared_ptr<const Truth> truth(const QString& server) const { return m_servers.at(server).truth; }
    /// Makes the picture the server's next puzzle. Emits pictureTaken() or pictureRefused() later.
    void setNextPicture(const QString& server, const QString& path);
    void cutRoundShort(const QString& server);
    /// Runs `inspector` on the server's thread, and waits for it.
    void inspect(const QString& server, const std::function<void(const Match&)>& inspector);

signals:
    void paceChanged();
    void truthChanged(const QString& server);
    void pictureTaken(const QString& server, const QString& path);
    void pictureRefused(const QString& reason);

private:
    struct EmbeddedServer {
        ServerKind kind;
        quint16 port = 0;
        std::vector<Standing> standings;
        std::vector<History> rivals;
        std::shared_ptr<const Truth> truth;
        std::unique_ptr<ThreadBound<GameServer>> server;
    };

    void applyPace();
    /// Call this on the server's thread.
    void sendTruth(const QString& name, const GameServer& server);

    PracticeOptions m_options;
    Account m_account;
    QTemporaryDir m_archives;
    bool m_paused = false;
    std::atomic<bool> m_revealing = false;
    std::map<QString, EmbeddedServer> m_servers;
};

} // namespace beetledeck
