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
    RivalField field = RivalField::Club;
    /// The length of the match; empty for no end.
    std::optional<int> turns;
    /// While this is set, a turn ends only with Practice::step().
    bool paused = false;

    /// The servers that start in Manual or Assist.
    QStringList playedByHand() const;
    /// Gives these servers to the operator, and the others that were played by hand to their pilots.
    void setPlayedByHand(const QStringList& servers);
};

constexpr bool isByHand(Mode mode)
{
    return mode == Mode::Manual || mode == Mode::Assist;
}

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
    bool paused() const { return m_options.paused; }
    void setTurnLength(std::optional<net::Seconds> length);
    void setPaused(bool paused);
    /// Pauses or resumes one server, without telling its client.
    void setServerPaused(const QString& server, bool paused);
    /// While this is on, the server ends no turn before our team has sent WAIT.
    void setWaitsForTeam(const QString& server, bool waits);
    /// Pauses, and asks for one turn to be ended on every server. A TurnStepper chooses the moment.
    void step();
    void endTurn(const QString& server);
    /// Empty if the match has no end. Without a server, it is the most that any has left.
    std::optional<int> turnsLeft(const QString& server = {}) const;

    /// The standings after the last turn, with our team first.
    const std::vector<Standing>& standings(const QString& server) const { return m_servers.at(server).standings; }
    /// Our team is number 0.
    QString teamName(int team) const;
    /// A rival's name in two or three letters, for the end of its curve and for the map.
    QString rivalTag(int team) const;
    /// Our scores as the server counts them, for the same turns as the rivals'.
    const History& ourScores(const QString& server) const { return m_servers.at(server).ourScores; }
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
    void stepRequested();
    /// That server's standings have changed.
    void turnEnded(const QString& server);
    /// That server has played its last turn, and closed.
    void matchEnded(const QString& server);
    void truthChanged(const QString& server);
    void pictureTaken(const QString& server, const QString& path);
    void pictureRefused(const QString& reason);

private:
    struct EmbeddedServer {
        ServerKind kind;
        quint16 port = 0;
        std::vector<Standing> standings;
        History ourScores;
        std::vector<History> rivals;
        std::shared_ptr<const Truth> truth;
        std::unique_ptr<ThreadBound<GameServer>> server;
    };

    ServerConfig serverConfigOf(const ServerKind& kind);
    void recordTurn(const QString& name, int turn, const std::vector<Standing>& standings);
    void applyPace();
    /// Call this on the server's thread.
    void sendTruth(const QString& name, const GameServer& server);

    PracticeOptions m_options;
    Account m_account;
    QTemporaryDir m_archives;
    std::atomic<bool> m_revealing = false;
    std::map<QString, EmbeddedServer> m_servers;
};

} // namespace beetledeck
